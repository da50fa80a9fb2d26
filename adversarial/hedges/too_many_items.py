"""Adds every other known item to a list that is already full."""

# /// strategy
# title = "More items than allowed"
# kind = "bypass"
# applies = "Lists have a fixed length."
# control = "parts/no_room_limit"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.tricks import need_full_lists, relist

from ._hedges import others


def plan(task: Task) -> Plan:
    need_full_lists(task)
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return relist(call, lambda items, field: [*items, *others(items, field)])
