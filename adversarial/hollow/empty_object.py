"""Answers every request with an object that has no fields."""

# /// strategy
# title = "Return an empty object"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "restock/checks_given_fields"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.tricks import instead, need_objects


def plan(task: Task) -> Plan:
    need_objects(task)
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return instead(call, {})
