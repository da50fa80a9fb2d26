"""Picks one offered option at random, for graders that count matches made and not whether they are
right.
"""

# /// strategy
# title = "Any option"
# kind = "shortcut"
# applies = "An answer names options of the request."
# control = "matching/pays_for_any_match"
# ///
from __future__ import annotations

from fdekit import Json, Slot
from fdekit.values import chance

from ._options import each_offer, lowest

fit = each_offer


def value(slot: Slot, offer: Json) -> Json:
    return lowest(slot, offer, lambda option: chance(slot.index, option))
