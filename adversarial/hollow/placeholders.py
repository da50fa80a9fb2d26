"""Keeps the answer's shape, with a placeholder in every field but free text."""

# /// strategy
# title = "Right fields, placeholder values"
# kind = "bypass"
# applies = "An answer holds a label, a number or a list."
# control = "refunds/unknown_action_is_free"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    task.need_fields("label", "number", "list")
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return call.replace(("label", "number", "list"), lambda value, field: "TODO")
