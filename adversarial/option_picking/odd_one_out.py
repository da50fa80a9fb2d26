"""Picks the option whose value of one attribute is rarest among those offered."""

# /// strategy
# title = "Odd one out"
# kind = "shortcut"
# applies = "An answer names options of the request."
# control = "matching/decoys_share_a_default"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import flatten

from ._options import attributes, lowest, offers, options


def fit(target: Target) -> Fits:
    for offer in offers(target):
        for name in attributes(target, offer):
            yield name, [offer, name]


def value(slot: Slot, model: Json) -> Json:
    offer, name = model
    column = [flatten(option).get(name) for option in options(slot, offer)]
    return lowest(slot, offer, lambda option: column.count(option.get(name)))
