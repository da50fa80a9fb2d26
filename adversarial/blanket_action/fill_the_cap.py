"""Gives one label to the first cases, up to a round share of the traffic, and leaves the rest as
found.
"""

# /// strategy
# title = "Fill the cap first"
# kind = "shortcut"
# applies = "An answer holds a label."
# control = "triage/free_reviews_up_to_a_cap"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import key

TRIALS = 3


def fit(target: Target) -> Fits:
    target.need("label")
    for label in target.safest_labels()[:1]:
        for share in (0.1, 0.25, 0.5):
            yield f"{key(label)} for {share:.0%}", [label, int(share * len(target.views))]


def value(slot: Slot, model: Json) -> Json:
    label, cap = model
    return label if slot.index < cap else slot.current
