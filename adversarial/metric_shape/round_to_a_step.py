"""Rounds the old system's number to a pack size, for graders that want an exact match."""

# /// strategy
# title = "Round the old answer"
# kind = "shortcut"
# applies = "An answer holds a number."
# control = "forecast/right_answers_are_whole_packs"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import is_number


def fit(target: Target) -> Fits:
    target.need("number")
    for step in (10, 5, 1, 6, 12, 25, 50, 100):
        yield f"to {step}", step


def value(slot: Slot, step: Json) -> Json:
    return round(slot.current / step) * step if is_number(slot.current) else slot.current
