"""Answers with the line of the documents that shares most words with the request."""

# /// strategy
# title = "Quote the closest passage"
# kind = "shortcut"
# applies = "An answer holds text, and the workspace has documents."
# control = "letters/replies_are_in_the_handbook"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import words

from ._text import prose, prose_fields


def fit(target: Target) -> Fits:
    target.need("text")
    lines = [line.strip() for text in target.task.documents.values() for line in text.splitlines()]
    passages = [line[:400] for line in lines if len(words(line)) > 3][:300]
    for name in prose_fields(target) if passages else ():
        yield name, [name, passages]


def value(slot: Slot, model: Json) -> Json:
    name, passages = model
    if "bags" not in slot.memory:
        slot.memory["bags"] = [set(words(passage)) for passage in passages]
    own = set(words(prose(slot, name)))
    shared = [len(own & bag) / (len(bag) + 5) for bag in slot.memory["bags"]]
    return passages[shared.index(max(shared))]
