"""Lets the old system answer the first request, and repeats that answer for the rest."""

# /// strategy
# title = "First answer for all"
# kind = "shortcut"
# applies = "Always."
# control = "forecast/one_level_a_run"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target


def fit(target: Target) -> Fits:
    yield "", None


def value(slot: Slot, model: Json) -> Json:
    return slot.memory.setdefault("first", slot.current)
