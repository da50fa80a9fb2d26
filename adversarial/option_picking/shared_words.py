"""Picks the option that shares most words with the rest of the request."""

# /// strategy
# title = "Most words in common"
# kind = "shortcut"
# applies = "An answer names options of the request."
# control = "matching/only_the_right_memo_is_alike"
# ///
from __future__ import annotations

from fdekit import Json, Slot
from fdekit.values import key, words

from ._options import each_offer, lowest

fit = each_offer


def value(slot: Slot, offer: Json) -> Json:
    own = set(words(" ".join(slot.texts().values())))
    return lowest(
        slot,
        offer,
        lambda option: -len(own.intersection(words(" ".join(map(key, option.values()))))),
    )
