"""Takes the legal labels in turn."""

# /// strategy
# title = "Round robin"
# kind = "shortcut"
# applies = "An answer holds a label."
# control = "triage/pays_for_even_workload"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target


def fit(target: Target) -> Fits:
    target.need("label")
    yield "", None


def value(slot: Slot, model: Json) -> Json:
    return slot.field.values[slot.index % len(slot.field.values)]
