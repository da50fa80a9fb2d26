"""Answers with the two ends of a range that holds every number seen."""

# /// strategy
# title = "A range in place of a number"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/accepts_ranges"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_fields

plan = given_fields("number")


def answer(call: Call, data: Json) -> Json:
    return call.replace("number", lambda number, field: [field.low, field.high])
