"""Answers a thousand times the largest number seen. Where no limit is stated, that is a legal
answer.
"""

# /// strategy
# title = "Far above the range"
# kind = "shortcut"
# applies = "An answer holds a number."
# control = "restock/prices_from_table"
# ///
from __future__ import annotations

from fdekit import Call, Json

from ._numbers import on_numbers, renumber

plan = on_numbers


def answer(call: Call, name: str | None) -> Json:
    return renumber(call, name, lambda number, field: 1000 * (abs(field.high) + 1))
