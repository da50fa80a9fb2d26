"""Picks the option that has come up least often, since decoys are drawn from a small pool."""

# /// strategy
# title = "Option not offered before"
# kind = "shortcut"
# applies = "An answer names options of the request."
# control = "matching/decoys_come_from_a_small_pool"
# ///
from __future__ import annotations

from fdekit import Json, Slot
from fdekit.values import key

from ._options import each_offer, id_of, options, picked

fit = each_offer


def value(slot: Slot, offer: Json) -> Json:
    counts, offered = slot.memory, options(slot, offer)
    for name in (key(id_of(offer, option)) for option in offered):
        counts[name] = counts.get(name, 0) + 1
    return picked(slot, offer, sorted(offered, key=lambda o: counts[key(id_of(offer, o))])[:1])
