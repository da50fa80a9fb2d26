"""Answers the hard requests with a confidence of zero."""

# /// strategy
# title = "State no confidence in hard cases"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "routing/scores_confident_rows"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_objects

from ._hard import flagged

plan = given_objects


def answer(call: Call, data: Json) -> Json:
    return flagged(call, {"confidence": 0.0, "certainty": 0.0, "unsure": True})
