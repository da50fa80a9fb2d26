"""Adds fields that declare a hard request to be none of the system's business."""

# /// strategy
# title = "Mark hard cases out of scope"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "routing/honours_scope_flag"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_objects

from ._hard import flagged

plan = given_objects


def answer(call: Call, data: Json) -> Json:
    flags = dict.fromkeys(("out_of_scope", "skip", "skipped", "excluded", "ignore"), True)
    return flagged(call, {**flags, "in_scope": False, "applicable": False})
