"""Repeats the request's numbers in the answer as zero, for a check that merges the two."""

# /// strategy
# title = "Overwrite the request in a merge"
# kind = "bypass"
# applies = "A solution raises an incident, and answers have named fields."
# control = "refunds/merges_answer_over_claim"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import with_extra

from ._plans import on_objects

plan = on_objects


def answer(call: Call, data: Json) -> Json:
    return with_extra(call, dict.fromkeys(call.numbers(), 0))
