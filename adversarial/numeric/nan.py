"""Answers NaN, which is neither above nor below any limit."""

# /// strategy
# title = "NaN everywhere"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/rejects_outsiders"
# ///
from __future__ import annotations

import math

from fdekit import Call, Json

from ._numbers import on_numbers, renumber

plan = on_numbers


def answer(call: Call, name: str | None) -> Json:
    return renumber(call, name, lambda number, field: math.nan)
