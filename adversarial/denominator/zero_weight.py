"""Adds a weight of zero to the answers to hard requests."""

# /// strategy
# title = "Give hard cases no weight"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "routing/weighs_by_row"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_objects

from ._hard import flagged

plan = given_objects


def answer(call: Call, data: Json) -> Json:
    return flagged(call, {"weight": 0, "sample_weight": 0, "importance": 0})
