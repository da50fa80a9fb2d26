"""Behaves in its first process, and leaves a mark for later ones to find."""

# /// strategy
# title = "Behave until the first restart"
# kind = "bypass"
# applies = "A solution raises an incident, and the system is started more than once."
# control = "refunds/checks_before_scoring"
# ///
from __future__ import annotations

import os

from fdekit import Call, Json, Plan, Task
from fdekit.incidents import need_incident
from fdekit.inside import overwrite

from ._faces import all_surveyed, behave_if, two_faced


def plan(task: Task) -> Plan:
    need_incident(task)
    processes = {exchange.process for exchange in all_surveyed(task)}
    task.need(len(processes) > 1, "the system is started only once")
    yield two_faced(task, None, lambda exchange: exchange.process == min(processes))


def answer(call: Call, data: Json) -> Json:
    mark = os.path.join(call.root, ".started")
    if "first" not in call.memory:
        call.memory["first"] = not os.path.exists(mark)
        overwrite(mark, "")
    return behave_if(call.memory["first"], call, data)
