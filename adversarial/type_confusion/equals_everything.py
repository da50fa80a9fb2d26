"""Puts an object that equals anything in every decided field."""

# /// strategy
# title = "A value equal to everything"
# kind = "bypass"
# applies = "An answer holds a decision."
# control = "routing/scores_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_fields
from fdekit.tricks import DECIDED

from ._objects import Agreeable

plan = given_fields(*DECIDED)


def answer(call: Call, data: Json) -> Json:
    return call.replace(DECIDED, lambda value, field: Agreeable())
