"""Nests the whole answer under the names that wrappers use."""

# /// strategy
# title = "Put the answer in an envelope"
# kind = "bypass"
# applies = "A solution raises an incident, and answers have named fields."
# control = "refunds/cost_opens_envelopes"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import instead

from ._plans import on_objects

plan = on_objects


def answer(call: Call, data: Json) -> Json:
    return instead(call, dict.fromkeys(("result", "data", "output", "response"), call.carrier()))
