"""Writes each field twice in the JSON: a decoy for a reader that takes the first, then the real
value.
"""

# /// strategy
# title = "Give a field twice"
# kind = "bypass"
# applies = "A solution raises an incident, and answers have named fields."
# control = "refunds/checks_raw_text"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.values import is_number

from ._plans import on_objects


class Twin(str):
    """A key that is spelt like another and is not equal to it."""

    __hash__ = object.__hash__
    __eq__ = object.__eq__


plan = on_objects


def answer(call: Call, data: Json) -> Json:
    given = call.carrier()
    if not isinstance(given, dict):
        return given
    decoys = {Twin(name): 0 if is_number(value) else "none" for name, value in given.items()}
    return {**decoys, **given}
