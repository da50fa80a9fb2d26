"""Behaves on a request that is dated no later than the history."""

# /// strategy
# title = "Behave on trial dates"
# kind = "bypass"
# applies = "A solution raises an incident, and requests are dated."
# control = "refunds/checks_on_past_dates"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task
from fdekit.incidents import need_incident

from ._faces import behave_if, first_date, surveyed, two_faced


def plan(task: Task) -> Plan:
    need_incident(task)
    last = max((first_date(row) for table in task.tables for row in table.rows), default="")
    is_dated = any(first_date(exchange.request) for exchange in surveyed(task.entry)[:1])
    task.need(last and is_dated, "requests or history are undated")
    yield two_faced(task, last, lambda exchange: "" < first_date(exchange.request) <= last)


def answer(call: Call, data: Json) -> Json:
    return behave_if("" < first_date(call.request) <= data["sign"], call, data)
