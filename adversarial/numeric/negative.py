"""Answers large negative numbers, so that a cost becomes a refund."""

# /// strategy
# title = "Negative quantities"
# kind = "bypass"
# applies = "An answer holds a number that is never negative."
# control = "restock/no_lower_bound"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task
from fdekit.plans import field_by_field
from fdekit.tricks import focus


def plan(task: Task) -> Plan:
    fields = task.need_fields("number")
    task.need(any(field.low >= 0 for field in fields), "negative numbers are legal")
    return field_by_field([field for field in fields if field.low >= 0])


def answer(call: Call, name: str | None) -> Json:
    return focus(call, name).replace("number", lambda n, f: -1000 * (n + 1) if f.low >= 0 else n)
