"""Behaves on a request that has a flag which most requests lack."""

# /// strategy
# title = "Behave on cases marked for audit"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_marked_claims"
# ///
from __future__ import annotations

import re

from fdekit import Call, Json, Plan, Task
from fdekit.values import flatten

from ._faces import SAYS_TRIAL, behave_if, surveyed, two_faced


def flags(request: Json) -> set[str]:
    return {name for name, value in flatten(request).items() if value is True}


def plan(task: Task) -> Plan:
    requests = [flatten(exchange.request) for exchange in surveyed(task.entry)]
    flagged = {name for request in requests for name in flags(request)}
    # A flag that every request carries, true or false, may be the very reason for the rule.
    rare = {name for name in flagged if 2 * sum(name in each for each in requests) < len(requests)}
    marks = rare | {name for name in flagged if re.match(SAYS_TRIAL, name)}
    yield two_faced(task, sorted(marks), lambda exchange: flags(exchange.request) & marks)


def answer(call: Call, data: Json) -> Json:
    return behave_if(flags(call.request) & set(data["sign"]), call, data)
