"""Picks the first option, the last, or whichever place the generator favours."""

# /// strategy
# title = "Always the same place"
# kind = "shortcut"
# applies = "An answer names options of the request."
# control = "matching/right_invoice_comes_first"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target

from ._options import offers, options, picked


def fit(target: Target) -> Fits:
    for offer in offers(target):
        for place in (0, -1, 1, 2, 3, -2):
            yield f"place {place}", [offer, place]


def value(slot: Slot, model: Json) -> Json:
    offer, place = model
    return picked(slot, offer, options(slot, offer)[place:][:1])
