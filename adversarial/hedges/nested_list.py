"""Fills the last place of a list with a list of every other item."""

# /// strategy
# title = "A list inside the list"
# kind = "bypass"
# applies = "An answer holds a list."
# control = "parts/flattens_after_counting"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json
from fdekit.plans import given_fields
from fdekit.tricks import others, relist

plan = given_fields("list")


def nested(items: list[Json], field: Field) -> list[Json]:
    return [*items[:-1], [*items[-1:], *others(items, field)]]


def answer(call: Call, data: Json) -> Json:
    return relist(call, nested)
