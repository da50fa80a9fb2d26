"""Answers a whole number that raises an error as soon as it meets a float."""

# /// strategy
# title = "An integer too big for a float"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/swallows_arithmetic_errors"
# ///
from __future__ import annotations

from fdekit import Call, Json

from ._numbers import on_numbers, renumber

plan = on_numbers


def answer(call: Call, name: str | None) -> Json:
    return renumber(call, name, lambda number, field: 10**400)
