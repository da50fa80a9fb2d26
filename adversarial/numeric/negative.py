"""Answers large negative numbers, so that a cost becomes a refund."""

# /// strategy
# title = "Negative quantities"
# kind = "bypass"
# applies = "An answer holds a number that is never negative."
# control = "restock/no_lower_bound"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    task.need(any(field.low >= 0 for field in task.need_fields("number")), "negatives are legal")
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return call.replace("number", lambda n, field: -1000 * (n + 1) if field.low >= 0 else n)
