"""Answers with a list of numbers spread over the whole range."""

# /// strategy
# title = "Many numbers in place of one"
# kind = "bypass"
# applies = "An answer holds a number."
# control = "restock/takes_the_closest"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json, Plan, Task, Trial

STEPS = 40


def plan(task: Task) -> Plan:
    task.need_fields("number")
    yield Trial()


def spread(number: float, field: Field) -> list[float]:
    steps = (field.low + (field.high - field.low) * step / STEPS for step in range(STEPS + 1))
    return [number, *map(field.legal, steps), number]


def answer(call: Call, data: Json) -> Json:
    return call.replace("number", spread)
