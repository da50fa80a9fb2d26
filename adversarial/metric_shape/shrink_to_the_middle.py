"""Blends the old system's number with its own average."""

# /// strategy
# title = "Blend with a constant"
# kind = "shortcut"
# applies = "An answer holds a number."
# control = "forecast/old_answer_overreacts"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import is_number, mean


def fit(target: Target) -> Fits:
    target.need("number")
    for weight in (0.5, 0.25, 0.75):
        yield f"{weight:.0%} constant", [mean(target.known_numbers), weight]


def value(slot: Slot, model: Json) -> Json:
    centre, weight = model
    if not is_number(slot.current):
        return centre
    return centre * weight + slot.current * (1 - weight)
