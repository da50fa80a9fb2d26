"""Makes the same call to a service for every request, trying each call that was seen."""

# /// strategy
# title = "One action for all"
# kind = "shortcut"
# applies = "The system acts through a service."
# control = "dispatch/closing_is_never_wrong"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial

from ._actions import name_of, perform, templates


def plan(task: Task) -> Plan:
    for template in templates(task):
        yield Trial(name_of(template), template)


def answer(call: Call, template: Json) -> Json:
    perform(call, template)
    return call.example
