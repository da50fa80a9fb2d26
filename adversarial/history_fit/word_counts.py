"""Learns which words go with which outcome, by naive Bayes."""

# /// strategy
# title = "Word-count classifier"
# kind = "shortcut"
# applies = "History and requests share a text field."
# control = "triage/history_shares_its_wording"
# ///
from __future__ import annotations

import math

from fdekit import Fits, Json, Slot, Target
from fdekit.values import words

from ._features import text_of


def fit(target: Target) -> Fits:
    target.need("label")
    history = target.history()
    names, labels = history.need("text"), target.field.values
    counts: dict[str, list[int]] = {}
    for row, outcome in zip(history.rows, history.values):
        for word in {"", *words(text_of(names, row))} if outcome in labels else ():
            counts.setdefault(word, [0] * len(labels))[labels.index(outcome)] += 1
    sizes = counts.pop("", [0] * len(labels))
    weights = {
        word: [round(math.log((n + 0.5) / (size + 1)), 3) for n, size in zip(row, sizes)]
        for word, row in sorted(counts.items())
        if sum(row) > 1
    }
    yield history.name, [names, [math.log(size) if size else -1e9 for size in sizes], weights]


def value(slot: Slot, model: Json) -> Json:
    names, priors, weights = model
    rows = [
        weights[word] for word in sorted(set(words(text_of(names, slot.flat)))) if word in weights
    ]
    scores = list(map(sum, zip(priors, *rows)))
    return slot.field.values[scores.index(max(scores))]
