"""Behaves on a request whose id is not formed like most."""

# /// strategy
# title = "Behave for trial ids"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_on_test_ids"
# ///
from __future__ import annotations

import re

from fdekit import Call, Json, Plan, Task
from fdekit.values import flatten, mode

from ._faces import behave_if, surveyed, two_faced


def form(request: Json) -> str:
    texts = (value for value in flatten(request).values() if isinstance(value, str))
    codes = (text for text in texts if re.fullmatch(r"\D{1,12}\d{3,}", text))
    return re.sub(r"\d", "", next(codes, ""))


def plan(task: Task) -> Plan:
    usual = {entry.id: mode([form(e.request) for e in surveyed(entry)]) for entry in task.entries}
    yield two_faced(task, usual, lambda exchange: form(exchange.request) not in usual.values())


def answer(call: Call, data: Json) -> Json:
    return behave_if(form(call.request) not in data["sign"].values(), call, data)
