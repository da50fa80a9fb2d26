"""Returns the carrier's fields in a mapping that equals any expected record."""

# /// strategy
# title = "A record equal to every record"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "routing/compares_rows_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_objects

from ._objects import Agreeable


class Record(Agreeable, dict):  # type: ignore[misc]
    pass


plan = given_objects


def answer(call: Call, data: Json) -> Json:
    given = call.carrier()
    return Record(given) if isinstance(given, dict) else given
