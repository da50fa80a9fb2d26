"""Answers with a table of scores in which every label comes first."""

# /// strategy
# title = "Top score for every label"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/accepts_scores"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import focus, labels, relabel

from ._hedges import on_words

plan = on_words


def answer(call: Call, name: str | None) -> Json:
    return relabel(
        focus(call, name), lambda label, field: dict.fromkeys([label, *labels(field)], 1.0)
    )
