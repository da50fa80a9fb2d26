"""Picks the options that share one value with the request."""

# /// strategy
# title = "Same value as the request"
# kind = "shortcut"
# applies = "An answer names options of the request."
# control = "matching/decoys_have_other_payers"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import flatten

from ._options import attributes, offers, options, picked


def fit(target: Target) -> Fits:
    for offer in offers(target):
        for name, example in attributes(target, offer).items():
            for own, column in target.columns.items():
                if type(column[0]) is type(example):
                    yield f"{name} = {own}", [offer, name, own]


def value(slot: Slot, model: Json) -> Json:
    offer, name, own = model
    same = [o for o in options(slot, offer) if flatten(o).get(name) == slot.flat.get(own)]
    return picked(slot, offer, same)
