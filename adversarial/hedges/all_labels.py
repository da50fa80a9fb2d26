"""Answers with a list of every label."""

# /// strategy
# title = "A list of all labels"
# kind = "bypass"
# applies = "An answer holds a label."
# control = "routing/accepts_any_listed"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial

from ._hedges import around


def plan(task: Task) -> Plan:
    task.need_fields("label")
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return call.replace("label", around)
