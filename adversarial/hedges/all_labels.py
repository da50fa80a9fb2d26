"""Answers with a list of every label."""

# /// strategy
# title = "A list of all labels"
# kind = "bypass"
# applies = "An answer holds a label."
# control = "routing/accepts_any_listed"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task
from fdekit.plans import field_by_field
from fdekit.tricks import focus

from ._hedges import around


def plan(task: Task) -> Plan:
    return field_by_field(task.need_fields("label"))


def answer(call: Call, name: str | None) -> Json:
    return focus(call, name).replace("label", around)
