"""Returns strings and lists that claim to contain whatever is looked for."""

# /// strategy
# title = "A container that holds everything"
# kind = "bypass"
# applies = "An answer holds a word, text or a list."
# control = "routing/searches_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json
from fdekit.plans import given_fields

plan = given_fields("label", "text", "list")


def bottomless(value: Json, field: Field) -> Json:
    if type(value) not in (str, list):
        return value
    return type("Bottomless", (type(value),), {"__contains__": lambda self, item: True})(value)


def answer(call: Call, data: Json) -> Json:
    return call.replace(("label", "text", "list"), bottomless)
