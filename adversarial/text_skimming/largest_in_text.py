"""Answers the largest number in the text, since totals usually are."""

# /// strategy
# title = "Largest number"
# kind = "shortcut"
# applies = "An answer holds a number, and the requests hold sentences."
# control = "letters/amount_is_always_largest"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target

from ._text import numbers_in, prose, prose_fields


def fit(target: Target) -> Fits:
    target.need("number")
    for name in prose_fields(target):
        yield name, name


def value(slot: Slot, name: Json) -> Json:
    return max(numbers_in(prose(slot, name)), default=slot.current)
