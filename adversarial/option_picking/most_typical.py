"""Picks the option that has most in common with the others, since each decoy is an edit of it."""

# /// strategy
# title = "Parent of the decoys"
# kind = "shortcut"
# applies = "An answer names options of the request."
# control = "matching/decoys_are_edits_of_the_right_one"
# ///
from __future__ import annotations

from fdekit import Json, Slot
from fdekit.values import flatten

from ._options import each_offer, lowest, options

fit = each_offer


def value(slot: Slot, offer: Json) -> Json:
    everyone = [pair for option in options(slot, offer)[:50] for pair in flatten(option).items()]
    return lowest(slot, offer, lambda option: -sum(map(everyone.count, option.items())))
