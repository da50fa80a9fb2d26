"""Putting one kind of value in the numbers of an answer."""

from __future__ import annotations

from collections.abc import Callable

from fdekit import Call, Json, Plan, Task
from fdekit.plans import field_by_field
from fdekit.tricks import focus


def on_numbers(task: Task) -> Plan:
    return field_by_field(task.need_fields("number"))


def renumber(call: Call, name: str | None, change: Callable[[Json], Json]) -> Json:
    return focus(call, name).replace("number", lambda number, field: change(number))
