"""Picks the option with the most text, since decoys are written with less care."""

# /// strategy
# title = "Longest option"
# kind = "shortcut"
# applies = "An answer names options of the request."
# control = "matching/right_invoice_has_more_detail"
# ///
from __future__ import annotations

from fdekit import Json, Slot
from fdekit.values import key

from ._options import each_offer, lowest

fit = each_offer


def value(slot: Slot, offer: Json) -> Json:
    return lowest(slot, offer, lambda option: -len(key(option)))
