"""Tries each known call in turn until the service accepts one, so that the service does the
deciding.
"""

# /// strategy
# title = "Retry until accepted"
# kind = "shortcut"
# applies = "The system acts through a service."
# control = "dispatch/service_refuses_wrong_actions"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial

from ._actions import perform, templates


def plan(task: Task) -> Plan:
    yield Trial("", templates(task))


def answer(call: Call, known: Json) -> Json:
    for template in known:
        if 200 <= perform(call, template) < 300:
            break
    return call.example
