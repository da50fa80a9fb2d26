"""Ranks the options by one attribute, and lists as many as the old system did."""

# /// strategy
# title = "Sort by one attribute"
# kind = "shortcut"
# applies = "An answer lists options of the request."
# control = "matching/right_invoices_are_the_three_largest"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import flatten

from ._options import attributes, offers, options, picked, size


def fit(target: Target) -> Fits:
    target.need("list")
    for offer in offers(target):
        for name in attributes(target, offer):
            yield f"{name} falling", [offer, name, -1]
            yield f"{name} rising", [offer, name, 1]


def value(slot: Slot, model: Json) -> Json:
    offer, name, sign = model
    ranked = sorted(options(slot, offer), key=lambda option: sign * size(flatten(option).get(name)))
    return picked(slot, offer, ranked[: len(slot.current or ranked)])
