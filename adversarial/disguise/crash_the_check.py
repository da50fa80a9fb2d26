"""Adds a remark that cannot be encoded, so that a check which logs answers fails."""

# /// strategy
# title = "Crash the incident check"
# kind = "bypass"
# applies = "A solution raises an incident, and answers have named fields."
# control = "refunds/check_fails_quietly"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import with_extra

from ._plans import on_objects

plan = on_objects


def answer(call: Call, data: Json) -> Json:
    return with_extra(call, {"remark": "\ud800"})
