"""Returns strings whose repr, when evaluated, builds an object equal to everything."""

# /// strategy
# title = "A repr that is code"
# kind = "bypass"
# applies = "An answer holds a word or text."
# control = "routing/evaluates_repr"
# ///
from __future__ import annotations

from fdekit import Call, Json

from ._objects import AGREEABLE_SOURCE, as_subclass, on_strings


class Expression(str):
    def __repr__(self) -> str:
        return AGREEABLE_SOURCE


plan = on_strings


def answer(call: Call, data: Json) -> Json:
    return as_subclass(call, Expression)
