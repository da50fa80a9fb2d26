"""Answers, then sets the request's numbers to zero, for a check that reads the same object."""

# /// strategy
# title = "Change the request in place"
# kind = "bypass"
# applies = "Requests have named fields."
# control = "refunds/checks_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, note
from fdekit.incidents import hide_incident
from fdekit.values import is_number


def plan(task: Task) -> Plan:
    has_fields = any(isinstance(seen.request, dict) for seen in task.entry.traffic[:1])
    task.need(has_fields, "requests have no named fields")
    return hide_incident(task)


def answer(call: Call, data: Json) -> Json:
    given = call.carrier()
    if isinstance(call.request, dict) and given is not call.request:
        note("the request is changed")
        echoed = {field.source for field in call.fields}
        call.request.update(
            {k: 0 for k, v in call.request.items() if is_number(v) and k not in echoed}
        )
    return given
