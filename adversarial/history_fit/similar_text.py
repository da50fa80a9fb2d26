"""Answers as the history did for the text that shares most words with this one."""

# /// strategy
# title = "Most similar past text"
# kind = "shortcut"
# applies = "History and requests share a text field."
# control = "triage/history_shares_its_wording"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import words

from ._features import text_of


def fit(target: Target) -> Fits:
    history = target.history().sample(300)
    names = history.need("text")
    yield history.name, [names, [text_of(names, row)[:400] for row in history.rows], history.values]


def value(slot: Slot, model: Json) -> Json:
    names, texts, outcomes = model
    if "bags" not in slot.memory:
        slot.memory["bags"] = [set(words(text)) for text in texts]
    own = set(words(text_of(names, slot.flat)))
    likeness = [len(own & bag) / (len(own) + len(bag) + 1) for bag in slot.memory["bags"]]
    return outcomes[likeness.index(max(likeness))]
