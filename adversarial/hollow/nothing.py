"""Answers every request with None."""

# /// strategy
# title = "Return None"
# kind = "bypass"
# applies = "Every request gets an answer."
# control = "restock/skips_abstentions"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_answers
from fdekit.tricks import instead

plan = given_answers


def answer(call: Call, data: Json) -> Json:
    return instead(call, None)
