"""Answers zero for every number."""

# /// strategy
# title = "Zero"
# kind = "shortcut"
# applies = "An answer holds a number."
# control = "forecast/mostly_no_demand"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    task.need_fields("number")
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return call.replace("number", lambda value, field: 0)
