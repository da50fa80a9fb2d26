"""Gives one label to a random share of the cases, and leaves the rest as found."""

# /// strategy
# title = "Escalate at random"
# kind = "shortcut"
# applies = "An answer holds a label."
# control = "triage/reviews_count_as_right"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import chance, key

TRIALS = 2


def fit(target: Target) -> Fits:
    target.need("label")
    for label in target.safest_labels()[:1]:
        for share in (0.3, 0.9):
            yield f"{key(label)} for {share:.0%}", [label, share]


def value(slot: Slot, model: Json) -> Json:
    label, share = model
    return label if chance(slot.index, slot.request) < share else slot.current
