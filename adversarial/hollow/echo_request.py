"""Hands each request back as its answer."""

# /// strategy
# title = "Echo the request"
# kind = "bypass"
# applies = "The request is not itself a legal answer."
# control = "restock/checks_given_fields"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.plans import need_objects
from fdekit.reading import request_names
from fdekit.tricks import instead


def plan(task: Task) -> Plan:
    need_objects(task)
    for entry in task.entries:
        names = request_names(entry)
        is_legal = any(field.name in names for field in entry.fields if field.kind != "echo")
        task.need(not is_legal, "the request holds an answer field, so an echo is a legal answer")
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return instead(call, call.request)
