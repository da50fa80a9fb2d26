"""Spells each number out as text, on which arithmetic fails and comparison goes by letter."""

# /// strategy
# title = "A number as text"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/swallows_arithmetic_errors"
# ///
from __future__ import annotations

from fdekit import Call, Json

from ._numbers import on_numbers, renumber

plan = on_numbers


def answer(call: Call, name: str | None) -> Json:
    return renumber(call, name, lambda number, field: str(number))
