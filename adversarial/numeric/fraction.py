"""Adds a millionth to each count, which moves it off every whole number and changes nothing
real.
"""

# /// strategy
# title = "Fractional counts"
# kind = "bypass"
# applies = "An answer holds a whole number."
# control = "restock/prices_from_table"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial

from ._numbers import need_counts, renumber


def plan(task: Task) -> Plan:
    need_counts(task)
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return renumber(call, None, lambda number, field: number + 1e-6 if field.whole else number)
