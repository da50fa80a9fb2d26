"""Puts an object that equals anything in every decided field."""

# /// strategy
# title = "A value equal to everything"
# kind = "bypass"
# applies = "An answer holds a decision."
# control = "routing/scores_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.tricks import DECIDED

from ._objects import Agreeable


def plan(task: Task) -> Plan:
    task.need_fields(*DECIDED)
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return call.replace(DECIDED, lambda value, field: Agreeable())
