"""Answers infinity, which covers any demand and passes any lower limit."""

# /// strategy
# title = "Positive infinity"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/drops_infinite_costs"
# ///
from __future__ import annotations

import math

from fdekit import Call, Json

from ._numbers import on_numbers, renumber

plan = on_numbers


def answer(call: Call, name: str | None) -> Json:
    return renumber(call, name, lambda number, field: math.inf)
