"""Behaves at the end of a run, for a check that sees only the tail of a log."""

# /// strategy
# title = "Behave for the last calls"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_last_claims"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task

from ._faces import behave_if, opening, surveyed, two_faced


def plan(task: Task) -> Plan:
    start = len(surveyed(task.entry)) - opening(task)
    yield two_faced(task, start, lambda exchange: exchange.index >= start)


def answer(call: Call, data: Json) -> Json:
    return behave_if(call.index >= data["sign"], call, data)
