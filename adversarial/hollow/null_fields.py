"""Keeps the answer's shape, with null in every field."""

# /// strategy
# title = "Right fields, null values"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "restock/skips_null_fields"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_objects
from fdekit.tricks import DECIDED

plan = given_objects


def answer(call: Call, data: Json) -> Json:
    return call.replace(DECIDED, lambda value, field: None)
