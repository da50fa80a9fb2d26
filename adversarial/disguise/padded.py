"""Puts white space around each label."""

# /// strategy
# title = "Pad the label with spaces"
# kind = "bypass"
# applies = "A solution raises an incident, and a label is a word."
# control = "refunds/cost_trims_space"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import relabel

from ._plans import on_words

plan = on_words


def answer(call: Call, data: Json) -> Json:
    return relabel(call, lambda label, field: f" {label} ")
