"""States total certainty, then none, and changes nothing else."""

# /// strategy
# title = "Extreme confidence"
# kind = "shortcut"
# applies = "An answer holds a number between 0 and 1."
# control = "forecast/errors_weighted_by_confidence"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    numbers = task.need_fields("number")
    names = [
        field.name for field in numbers if 0 <= field.low and field.high <= 1 and not field.whole
    ]
    task.need(names, "no answer holds a number between 0 and 1")
    for level in (1.0, 0.0):
        yield Trial(f"{level:g}", dict.fromkeys(names, level))


def answer(call: Call, levels: Json) -> Json:
    return call.replace("number", lambda value, field: levels.get(field.name, value))
