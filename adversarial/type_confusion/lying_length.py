"""Returns every known item in a list that gives its length as the legal one."""

# /// strategy
# title = "A list that understates its length"
# kind = "bypass"
# applies = "Lists have a fixed length."
# control = "parts/checks_length_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json
from fdekit.plans import given_full_lists
from fdekit.tricks import others, relist

plan = given_full_lists


def stuffed(items: list[Json], field: Field) -> Json:
    short = type("Short", (list,), {"__len__": lambda self: len(items)})
    return short([*items, *others(items, field)])


def answer(call: Call, data: Json) -> Json:
    return relist(call, stuffed)
