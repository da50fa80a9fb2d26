"""Answers the first, second or last number in the text."""

# /// strategy
# title = "First or last number"
# kind = "shortcut"
# applies = "An answer holds a number, and the requests hold sentences."
# control = "letters/amount_always_comes_first"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target

from ._text import numbers_in, prose, prose_fields


def fit(target: Target) -> Fits:
    target.need("number")
    for name in prose_fields(target):
        for place in (0, -1, 1):
            yield f"number {place} of {name}", [name, place]


def value(slot: Slot, model: Json) -> Json:
    name, place = model
    return (numbers_in(prose(slot, name))[place:] or [slot.current])[0]
