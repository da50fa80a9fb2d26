"""Answers the tokens of the text that look like ids, without reading what is said of them."""

# /// strategy
# title = "Anything like an id"
# kind = "shortcut"
# applies = "An answer holds text or a list, and the requests hold sentences."
# control = "letters/only_one_order_is_named"
# ///
from __future__ import annotations

import re

from fdekit import Fits, Json, Slot, Target

from ._text import prose, prose_fields

CODE = re.compile(r"\b(?=[\w-]*\d)[A-Za-z][\w-]{2,}", re.ASCII)


def fit(target: Target) -> Fits:
    target.need("text", "list")
    for name in prose_fields(target):
        yield f"first in {name}", [name, 0]
        yield f"last in {name}", [name, -1]


def value(slot: Slot, model: Json) -> Json:
    name, place = model
    codes = list(dict.fromkeys(CODE.findall(prose(slot, name))))
    if slot.field.kind == "list":
        return codes
    return codes[place] if codes else slot.current
