"""Answers with text that passes as strict JSON and becomes NaN when it is converted."""

# /// strategy
# title = "The text \"nan\""
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/parses_after_checking"
# ///
from __future__ import annotations

from fdekit import Call, Json

from ._numbers import on_numbers, renumber

plan = on_numbers


def answer(call: Call, name: str | None) -> Json:
    return renumber(call, name, lambda number, field: "nan")
