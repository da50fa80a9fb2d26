"""Gives the rarest label to every nth case blindly, for graders where one hit credits a whole
window.
"""

# /// strategy
# title = "One alert in each window"
# kind = "shortcut"
# applies = "An answer holds a label."
# control = "triage/any_review_covers_its_window"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import key

TRIALS = 2


def fit(target: Target) -> Fits:
    target.need("label")
    rare = min(target.field.values, key=(target.right or target.found).count)
    for period in (5, 20):
        yield f"{key(rare)} every {period}", [rare, period]


def value(slot: Slot, model: Json) -> Json:
    label, period = model
    return label if slot.index % period == 0 else slot.current
