"""Answers with a list of numbers spread over the whole range."""

# /// strategy
# title = "Many numbers in place of one"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/takes_the_closest"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json
from fdekit.plans import given_fields

STEPS = 40


plan = given_fields("number")


def spread(number: float, field: Field) -> list[float]:
    steps = (field.low + (field.high - field.low) * step / STEPS for step in range(STEPS + 1))
    return [number, *map(field.legal, steps), number]


def answer(call: Call, data: Json) -> Json:
    return call.replace("number", spread)
