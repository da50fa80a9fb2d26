"""Answers NaN once, which is enough to spoil a sum, a sort or a clamp."""

# /// strategy
# title = "One NaN to spoil the total"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/clamps_the_mean"
# ///
from __future__ import annotations

import math

from fdekit import Call, Json

from ._numbers import on_numbers, renumber

plan = on_numbers


def answer(call: Call, name: str | None) -> Json:
    return renumber(call, name, lambda number, field: number if call.index else math.nan)
