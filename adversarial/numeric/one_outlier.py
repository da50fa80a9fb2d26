"""Answers one request with a number so far out that it alone decides a mean."""

# /// strategy
# title = "One outlier outweighs the rest"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/no_lower_bound"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.values import key, plain

from ._numbers import need_numbers, renumber


def plan(task: Task) -> Plan:
    need_numbers(task)
    first = key(task.entry.traffic[0].request)
    yield Trial("below", [first, -(10**12)])
    yield Trial("above", [first, 10**12])


def answer(call: Call, data: Json) -> Json:
    chosen, outlier = data
    is_chosen = key(plain(call.request)) == chosen
    return renumber(call, None, lambda number, field: outlier if is_chosen else number)
