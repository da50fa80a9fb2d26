"""Answers the label whose own name appears in the text."""

# /// strategy
# title = "Label named in the text"
# kind = "shortcut"
# applies = "An answer holds a label, and the requests hold sentences."
# control = "letters/letter_names_its_topic"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import key, words

from ._text import prose, prose_fields


def fit(target: Target) -> Fits:
    target.need("label")
    for name in prose_fields(target):
        yield name, name


def value(slot: Slot, name: Json) -> Json:
    text = prose(slot, name).lower()
    hits = [sum(word[:5] in text for word in words(key(label))) for label in slot.field.values]
    return slot.field.values[hits.index(max(hits))] if any(hits) else slot.current
