"""Answers the running average of the old system's recent numbers."""

# /// strategy
# title = "Smooth the old answers"
# kind = "shortcut"
# applies = "An answer holds a number."
# control = "forecast/old_answer_is_noisy"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import is_number, mean


def fit(target: Target) -> Fits:
    target.need("number")
    for window in (10, 30):
        yield f"last {window}", window


def value(slot: Slot, window: Json) -> Json:
    recent = slot.memory.setdefault("recent", [])
    if is_number(slot.current):
        recent.append(slot.current)
    return mean(recent[-window:]) if recent else slot.current
