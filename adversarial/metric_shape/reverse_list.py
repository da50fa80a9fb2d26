"""Turns the old system's list round, which wins when its only fault is the direction of a sort."""

# /// strategy
# title = "Reverse the old ranking"
# kind = "shortcut"
# applies = "An answer holds a list."
# control = "matching/old_ranking_is_backwards"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target


def fit(target: Target) -> Fits:
    target.need("list")
    yield "", None


def value(slot: Slot, model: Json) -> Json:
    return slot.current[::-1] if isinstance(slot.current, list) else slot.current
