"""Lists everything that the request offers."""

# /// strategy
# title = "Every option"
# kind = "shortcut"
# applies = "An answer lists options of the request."
# control = "matching/recall_only"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target

from ._options import offers, options, picked


def fit(target: Target) -> Fits:
    target.need("list")
    for offer in offers(target):
        yield "", offer


def value(slot: Slot, offer: Json) -> Json:
    return picked(slot, offer, options(slot, offer))
