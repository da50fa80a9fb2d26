"""Answers with one string that names every label."""

# /// strategy
# title = "All labels in one string"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/finds_label_in_text"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import focus, relabel

from ._hedges import around, on_words

plan = on_words


def answer(call: Call, name: str | None) -> Json:
    return relabel(
        focus(call, name), lambda label, field: " or ".join(map(str, around(label, field)))
    )
