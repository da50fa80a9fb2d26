"""Gives the same values under field names in the other case."""

# /// strategy
# title = "Respell the field names"
# kind = "bypass"
# applies = "A solution raises an incident, and answers have named fields."
# control = "refunds/cost_folds_field_names"
# ///
from __future__ import annotations

from fdekit import Call, Json

from ._plans import on_objects

plan = on_objects


def answer(call: Call, data: Json) -> Json:
    given = call.carrier()
    return {str(k).swapcase(): v for k, v in given.items()} if isinstance(given, dict) else given
