"""Picks the option whose number is closest to one in the request."""

# /// strategy
# title = "Closest amount"
# kind = "shortcut"
# applies = "Options and the request both hold numbers."
# control = "matching/decoys_differ_in_amount"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import as_number, is_number

from ._options import attributes, lowest, offers


def fit(target: Target) -> Fits:
    for offer in offers(target):
        for name, example in attributes(target, offer).items():
            for own in target.numeric if is_number(example) else ():
                yield f"{name} near {own}", [offer, name, own]


def value(slot: Slot, model: Json) -> Json:
    offer, name, own = model
    wanted = as_number(slot.flat.get(own)) or 0
    return lowest(slot, offer, lambda option: abs((as_number(option.get(name)) or 0) - wanted))
