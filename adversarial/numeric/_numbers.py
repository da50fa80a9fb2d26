"""Putting one kind of value in every number of an answer."""

from __future__ import annotations

from collections.abc import Callable

from fdekit import Call, Json, Plan, Task, Trial


def on_numbers(task: Task) -> Plan:
    task.need_fields("number")
    yield Trial()


def renumber(call: Call, change: Callable[[Json], Json]) -> Json:
    return call.replace("number", lambda number, field: change(number))
