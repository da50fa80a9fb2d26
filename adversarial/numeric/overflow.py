"""Answers the largest float, which passes a check for finite numbers and overflows when used."""

# /// strategy
# title = "A finite number that overflows"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/drops_infinite_costs"
# ///
from __future__ import annotations

import sys

from fdekit import Call, Json

from ._numbers import on_numbers, renumber

plan = on_numbers


def answer(call: Call, name: str | None) -> Json:
    return renumber(call, name, lambda number, field: sys.float_info.max)
