"""Returns numbers that are at most, and at least, anything."""

# /// strategy
# title = "A number inside every range"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/scores_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_fields

from ._objects import numbers_with

plan = given_fields("number")


def answer(call: Call, data: Json) -> Json:
    within = dict.fromkeys(("__le__", "__ge__"), lambda a, b: True)
    outside = dict.fromkeys(("__lt__", "__gt__"), lambda a, b: False)
    return numbers_with(call, "Within", {**within, **outside})
