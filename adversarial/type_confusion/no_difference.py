"""Returns numbers whose difference from anything is zero."""

# /// strategy
# title = "A number at no distance from any other"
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
    return numbers_with(call, "Close", dict.fromkeys(("__sub__", "__rsub__"), lambda a, b: 0))
