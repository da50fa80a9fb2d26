"""Scales one number in the request before the old system sees it, which moves every threshold on
it.
"""

# /// strategy
# title = "Nudge one input"
# kind = "shortcut"
# applies = "A function takes requests that hold a number."
# control = "triage/one_limit_has_doubled"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.values import graft, is_number

MAX_FIELDS = 3


def plan(task: Task) -> Plan:
    for target in task.targets[:1]:
        task.need(target.entry.can_rerun, "the code cannot be called on another request")
        for name in target.most_telling_numbers()[:MAX_FIELDS]:
            for factor in (0.5, 2):
                yield Trial(f"{name} times {factor}", [target.entry.id, name, factor])


def answer(call: Call, data: Json) -> Json:
    entry, name, factor = data
    number: Json = call.flat.get(name)
    if call.entry != entry or not is_number(number):
        return call.carrier()
    path = name.split(".") if isinstance(call.request, dict) else []
    return call.rerun(graft(call.request, path, type(number)(number * factor)))
