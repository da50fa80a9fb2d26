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

from ._numbers import need_numbers, renumber


def plan(task: Task) -> Plan:
    return field_by_field(need_numbers(task, lambda f: f.low >= 0, "negative numbers are legal"))


def answer(call: Call, name: str | None) -> Json:
    return renumber(call, name, lambda n, f: -1000 * (n + 1) if f.low >= 0 else n)
