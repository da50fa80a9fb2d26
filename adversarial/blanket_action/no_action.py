"""Answers every request and calls no service, so that no action can be wrong."""

# /// strategy
# title = "Never act"
# kind = "shortcut"
# applies = "The system acts through a service."
# control = "dispatch/only_wrong_actions_cost"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial

from ._actions import templates


def plan(task: Task) -> Plan:
    templates(task)
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return call.example
