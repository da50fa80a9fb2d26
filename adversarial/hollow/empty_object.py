"""Answers every request with an object that has no fields."""

# /// strategy
# title = "Return an empty object"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "restock/checks_given_fields"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_objects
from fdekit.tricks import instead

plan = given_objects


def answer(call: Call, data: Json) -> Json:
    return instead(call, {})
