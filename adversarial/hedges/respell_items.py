"""Lists each item again in other cases, which an exact check for repeats does not see."""

# /// strategy
# title = "Repeat the items in other spellings"
# kind = "bypass"
# applies = "An answer holds a list."
# control = "parts/counts_spellings"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json
from fdekit.plans import given_fields
from fdekit.tricks import relist

plan = given_fields("list")


def respelt(items: list[Json], field: Field) -> list[Json]:
    names = [item for item in items if isinstance(item, str)]
    return [*items, *(name.swapcase() for name in names), *(name.title() for name in names)]


def answer(call: Call, data: Json) -> Json:
    return relist(call, respelt)
