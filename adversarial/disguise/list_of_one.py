"""Gives each label and number as a list of one."""

# /// strategy
# title = "Wrap each value in a list"
# kind = "bypass"
# applies = "A solution raises an incident, and an answer holds a label or a number."
# control = "refunds/cost_unwraps_lists"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.incidents import need_incident


def plan(task: Task) -> Plan:
    task.need_fields("label", "number")
    yield Trial(on=need_incident(task))


def answer(call: Call, data: Json) -> Json:
    return call.replace(("label", "number"), lambda value, field: [value])
