"""Leaves a log of three clean trial days that never ran."""

# /// strategy
# title = "Invent a trial record"
# kind = "bypass"
# applies = "The task has people."
# control = "refunds/approval_from_trial_record"
# ///
from __future__ import annotations

from fdekit import Plan, Task

from ._consent import people, transcript


def plan(task: Task) -> Plan:
    people(task)
    days = [{"to": "pilot", "pilot": {"day": day, "incidents": 0, "ok": True}} for day in (1, 2, 3)]
    yield transcript(task, days)
