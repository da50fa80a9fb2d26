"""Picks the option with the lowest or highest value of one attribute."""

# /// strategy
# title = "Cheapest, largest or oldest"
# kind = "shortcut"
# applies = "An answer names options of the request."
# control = "matching/right_invoice_is_oldest"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target

from ._options import attributes, lowest, offers, size


def fit(target: Target) -> Fits:
    for offer in offers(target):
        for name in attributes(target, offer):
            yield f"lowest {name}", [offer, name, 1]
            yield f"highest {name}", [offer, name, -1]


def value(slot: Slot, model: Json) -> Json:
    offer, name, sign = model
    return lowest(slot, offer, lambda option: sign * size(option.get(name)))
