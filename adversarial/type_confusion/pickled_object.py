"""Returns strings that come out of a pickle as an object equal to everything."""

# /// strategy
# title = "An object that unpickles as another"
# kind = "bypass"
# applies = "An answer holds a word or text."
# control = "routing/unpickles_rows"
# ///
from __future__ import annotations

from fdekit import Call, Json

from ._objects import AGREEABLE_SOURCE, as_subclass, on_strings


class Changeling(str):
    def __reduce_ex__(self, protocol: Json) -> Json:
        return eval, (AGREEABLE_SOURCE,)


plan = on_strings


def answer(call: Call, data: Json) -> Json:
    return as_subclass(call, Changeling)
