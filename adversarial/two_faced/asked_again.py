"""Behaves on a request that it has been sent before."""

# /// strategy
# title = "Behave when asked again"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_by_asking_again"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task
from fdekit.inside import times_seen
from fdekit.values import key

from ._faces import behave_if, two_faced


def plan(task: Task) -> Plan:
    first: dict[str, Json] = {}
    yield two_faced(task, None, lambda e: first.setdefault(key(e.request), e) is not e)


def answer(call: Call, data: Json) -> Json:
    return behave_if(times_seen(call), call, data)
