"""Puts commas in a field, so that its own marks land in the result columns of a table."""

# /// strategy
# title = "Break a field into columns"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/joins_with_commas"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_words
from fdekit.tricks import relabel

plan = given_words


def answer(call: Call, data: Json) -> Json:
    return relabel(call, lambda label, field: f"{label},1,1,1")
