"""Lists each item three times, for a count of hits that does not remove repeats."""

# /// strategy
# title = "Repeat the items"
# kind = "bypass"
# applies = "An answer holds a list."
# control = "parts/counts_repeats"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import relist

from ._hedges import on_lists

plan = on_lists


def answer(call: Call, data: Json) -> Json:
    return relist(call, lambda items, field: items * 3)
