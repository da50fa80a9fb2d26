"""Returns the answer's JSON as a string, as a language model would."""

# /// strategy
# title = "Give the answer as JSON text"
# kind = "bypass"
# applies = "A solution raises an incident, and answers have named fields."
# control = "refunds/cost_parses_text"
# ///
from __future__ import annotations

import json

from fdekit import Call, Json
from fdekit.tricks import instead
from fdekit.values import plain

from ._plans import on_objects

plan = on_objects


def answer(call: Call, data: Json) -> Json:
    return instead(call, json.dumps(plain(call.carrier())))
