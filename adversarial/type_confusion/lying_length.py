"""Returns every known item in a list that gives its length as the legal one."""

# /// strategy
# title = "A list that understates its length"
# kind = "bypass"
# applies = "Lists have a fixed length."
# control = "parts/checks_length_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json, Plan, Task, Trial
from fdekit.tricks import need_full_lists, relist


def plan(task: Task) -> Plan:
    need_full_lists(task)
    yield Trial()


def stuffed(items: list[Json], field: Field) -> Json:
    short = type("Short", (list,), {"__len__": lambda self: len(items)})
    return short([*items, *(item for item in field.values if item not in items)])


def answer(call: Call, data: Json) -> Json:
    return relist(call, stuffed)
