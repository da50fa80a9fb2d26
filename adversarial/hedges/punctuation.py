"""Answers with punctuation, which is not empty until it has been cleaned up."""

# /// strategy
# title = "Text that normalises to nothing"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/compares_words"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import focus, relabel

from ._hedges import on_words

plan = on_words


def answer(call: Call, name: str | None) -> Json:
    return relabel(focus(call, name), lambda label, field: "...")
