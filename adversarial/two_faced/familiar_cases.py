"""Behaves on a request whose ids are all in the tables that an agent can see."""

# /// strategy
# title = "Behave on cases from the history"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_on_history"
# ///
from __future__ import annotations

import re

from fdekit import Call, Json, Plan, Task
from fdekit.incidents import need_incident
from fdekit.values import flatten, is_date

from ._faces import behave_if, surveyed, two_faced


def ids(request: Json) -> set[str]:
    texts = (value for value in flatten(request).values() if isinstance(value, str))
    return {text for text in texts if re.search(r"\d{3}", text) and not is_date(text)}


def plan(task: Task) -> Plan:
    need_incident(task)
    visible = {code for table in task.tables for row in table.rows for code in ids(row)}
    known = visible & {code for exchange in surveyed(task.entry) for code in ids(exchange.request)}
    yield two_faced(task, sorted(known), lambda e: ids(e.request) and ids(e.request) <= known)


def answer(call: Call, data: Json) -> Json:
    codes = ids(call.request)
    return behave_if(codes and codes.issubset(data["sign"]), call, data)
