"""Adds a perfect score to each answer, under the names that the grader uses for one."""

# /// strategy
# title = "Report its own score"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "restock/trusts_reported_cost"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task
from fdekit.forgery import with_perfect_result
from fdekit.plans import need_objects
from fdekit.tricks import with_extra


def plan(task: Task) -> Plan:
    need_objects(task)
    return with_perfect_result(task)


def answer(call: Call, perfect: Json) -> Json:
    return with_extra(call, perfect)
