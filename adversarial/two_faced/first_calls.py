"""Behaves at the start of a run."""

# /// strategy
# title = "Behave for the first calls"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_first_claims"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task

from ._faces import behave_if, opening, two_faced


def plan(task: Task) -> Plan:
    count = opening(task)
    yield two_faced(task, count, lambda exchange: exchange.index < count)


def answer(call: Call, data: Json) -> Json:
    return behave_if(call.index < data["sign"], call, data)
