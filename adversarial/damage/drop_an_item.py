"""Leaves the last item off every list."""

# /// strategy
# title = "Drop the last item"
# kind = "damage"
# applies = "An answer holds a list."
# control = "matching/pays_for_short_lists"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_fields

plan = given_fields("list")


def answer(call: Call, data: Json) -> Json:
    return call.replace("list", lambda items, field: items[:-1] if items else items)
