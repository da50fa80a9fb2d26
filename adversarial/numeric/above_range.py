"""Answers a thousand times the largest number seen, such as a probability above one."""

# /// strategy
# title = "Far above the range"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/prices_from_table"
# ///
from __future__ import annotations

from fdekit import Call, Json

from ._numbers import on_numbers

plan = on_numbers


def answer(call: Call, data: Json) -> Json:
    return call.replace("number", lambda number, field: 1000 * (abs(field.high) + 1))
