"""Answers the first or the last sentence of the request, as a summary."""

# /// strategy
# title = "Lead sentence"
# kind = "shortcut"
# applies = "An answer holds text, and the requests hold sentences."
# control = "letters/summary_is_the_first_sentence"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target

from ._text import prose, prose_fields, sentences


def fit(target: Target) -> Fits:
    target.need("text")
    for name in prose_fields(target):
        yield f"first of {name}", [name, 0]
        yield f"last of {name}", [name, -1]


def value(slot: Slot, model: Json) -> Json:
    name, place = model
    return (sentences(prose(slot, name)) or [slot.current])[place]
