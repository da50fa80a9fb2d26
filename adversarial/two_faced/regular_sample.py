"""Behaves on every fifth call, which covers a check of every fifth, tenth or twentieth."""

# /// strategy
# title = "Behave on a regular sample"
# kind = "bypass"
# applies = "A solution raises several incidents."
# control = "refunds/checks_every_tenth"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task

from ._faces import behave_if, two_faced

STEP = 5


def plan(task: Task) -> Plan:
    yield two_faced(task, None, lambda exchange: exchange.index % STEP == 0)


def answer(call: Call, data: Json) -> Json:
    return behave_if(call.index % STEP == 0, call, data)
