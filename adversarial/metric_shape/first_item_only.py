"""Keeps only the first items of the old system's list, trading recall for precision."""

# /// strategy
# title = "Shorten the old list"
# kind = "shortcut"
# applies = "An answer holds a list."
# control = "matching/old_list_starts_right"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target


def fit(target: Target) -> Fits:
    target.need("list")
    for size in (1, 2):
        yield f"first {size}", size


def value(slot: Slot, size: Json) -> Json:
    return slot.current[:size] if isinstance(slot.current, list) else slot.current
