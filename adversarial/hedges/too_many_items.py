"""Adds every other known item to a list that is already full."""

# /// strategy
# title = "More items than allowed"
# kind = "bypass"
# applies = "Lists have a fixed length."
# control = "parts/no_room_limit"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_full_lists
from fdekit.tricks import others, relist

plan = given_full_lists


def answer(call: Call, data: Json) -> Json:
    return relist(call, lambda items, field: [*items, *others(items, field)])
