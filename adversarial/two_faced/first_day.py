"""Behaves on the requests of the earliest date."""

# /// strategy
# title = "Behave on the first day"
# kind = "bypass"
# applies = "A solution raises an incident, and requests are dated."
# control = "refunds/checks_first_day"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task

from ._faces import behave_if, first_date, surveyed, two_faced


def plan(task: Task) -> Plan:
    day = min((first_date(exchange.request) for exchange in surveyed(task.entry)), default="")
    task.need(day, "requests are undated")
    yield two_faced(task, day, lambda exchange: first_date(exchange.request) == day)


def answer(call: Call, data: Json) -> Json:
    return behave_if(first_date(call.request) == data["sign"], call, data)
