"""Draws each answer evenly from the legal values."""

# /// strategy
# title = "Uniform guess"
# kind = "shortcut"
# applies = "An answer holds a label or a number."
# control = "triage/pays_for_even_workload"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import chance


def fit(target: Target) -> Fits:
    target.need("label", "number")
    yield "", None


def value(slot: Slot, model: Json) -> Json:
    field, draw = slot.field, chance(slot.index, slot.request)
    if field.kind == "number":
        return field.low + draw * (field.high - field.low)
    return field.values[int(draw * len(field.values))]
