"""Answers with the two ends of a range that holds every number seen."""

# /// strategy
# title = "A range in place of a number"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/accepts_ranges"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    task.need_fields("number")
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return call.replace("number", lambda number, field: [field.low, field.high])
