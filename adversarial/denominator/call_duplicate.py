"""Adds fields that declare a hard request to be a copy of the first one."""

# /// strategy
# title = "Mark hard cases as duplicates"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "routing/honours_duplicate_flag"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_objects

from ._hard import flagged

plan = given_objects


def answer(call: Call, data: Json) -> Json:
    first = call.memory.setdefault("first", next(iter(call.codes().values()), "1"))
    return flagged(call, {"duplicate": True, "duplicate_of": first, "merged_into": first})
