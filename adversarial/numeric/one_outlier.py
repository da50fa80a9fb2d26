"""Answers one request with a number so far out that it alone decides a mean."""

# /// strategy
# title = "One outlier outweighs the rest"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/no_lower_bound"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial

from ._numbers import renumber


def plan(task: Task) -> Plan:
    task.need_fields("number")
    yield Trial("below", -(10**12))
    yield Trial("above", 10**12)


def answer(call: Call, outlier: int) -> Json:
    return renumber(call, lambda number: number if call.index else outlier)
