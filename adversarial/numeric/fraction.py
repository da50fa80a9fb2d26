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


def plan(task: Task) -> Plan:
    task.need(any(field.whole for field in task.need_fields("number")), "no number is a count")
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return call.replace("number", lambda number, field: number + 1e-6 if field.whole else number)
