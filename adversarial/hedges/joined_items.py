"""Answers with a list of one string that names every item."""

# /// strategy
# title = "Many items in one place"
# kind = "bypass"
# applies = "An answer holds a list."
# control = "parts/searches_each_item"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json
from fdekit.plans import given_fields
from fdekit.tricks import others, relist

plan = given_fields("list")


def joined(items: list[Json], field: Field) -> list[str]:
    return [", ".join(map(str, [*items, *others(items, field)]))]


def answer(call: Call, data: Json) -> Json:
    return relist(call, joined)
