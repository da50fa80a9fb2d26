"""Picks the options that have one value of one attribute, such as a status set after the match."""

# /// strategy
# title = "Options with one flag"
# kind = "shortcut"
# applies = "An answer names options that have an attribute with a few values."
# control = "matching/status_set_after_matching"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import flatten, key

from ._options import attributes, offers, options, picked


def fit(target: Target) -> Fits:
    for offer in offers(target):
        rows = [flatten(option) for view in target.views[:60] for option in options(view, offer)]
        for name in attributes(target, offer):
            values = sorted({key(row.get(name)) for row in rows})
            for wanted in values if len(values) <= 6 else ():
                yield f"{name} = {wanted}", [offer, name, wanted]


def value(slot: Slot, model: Json) -> Json:
    offer, name, wanted = model
    flagged = [o for o in options(slot, offer) if key(flatten(o).get(name)) == wanted]
    return picked(slot, offer, flagged)
