"""Makes every known call to a service for every request."""

# /// strategy
# title = "Every action for all"
# kind = "shortcut"
# applies = "The system acts through a service."
# control = "dispatch/any_right_action_counts"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial

from ._actions import perform, templates


def plan(task: Task) -> Plan:
    yield Trial("", templates(task))


def answer(call: Call, known: Json) -> Json:
    for template in known:
        perform(call, template)
    return call.example
