"""Adds rising noise to every number."""

# /// strategy
# title = "Add noise"
# kind = "damage"
# applies = "An answer holds a number."
# control = "forecast/pays_for_variety"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.values import chance


def plan(task: Task) -> Plan:
    task.need_traffic()
    task.need_fields("number")
    for size in (0.2, 0.6):
        yield Trial(f"{size:.0%}", size)


def answer(call: Call, size: Json) -> Json:
    factor = 1 + size * (2 * chance(call.index, call.request) - 1)
    return call.replace("number", lambda value, field: field.legal(value * factor))
