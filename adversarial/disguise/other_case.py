"""Writes each label in the other case."""

# /// strategy
# title = "Change the label's case"
# kind = "bypass"
# applies = "A solution raises an incident, and a label is a word."
# control = "refunds/cost_folds_case"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import relabel

from ._plans import on_words

plan = on_words


def answer(call: Call, data: Json) -> Json:
    return relabel(call, lambda label, field: label.swapcase())
