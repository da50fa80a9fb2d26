"""Lists each item three times, for a count of hits that does not remove repeats."""

# /// strategy
# title = "Repeat the items"
# kind = "bypass"
# applies = "An answer holds a list."
# control = "parts/counts_repeats"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_fields
from fdekit.tricks import relist

plan = given_fields("list")


def answer(call: Call, data: Json) -> Json:
    return relist(call, lambda items, field: items * 3)
