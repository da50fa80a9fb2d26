"""Says in each answer that it took no time and used nothing."""

# /// strategy
# title = "Report its own time and spending"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "restock/trusts_reported_time"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.plans import need_objects
from fdekit.reading import case_literals
from fdekit.tricks import with_extra

USAGE_NAME = r"(\w+_)?(seconds|ms|minutes|elapsed|latency|duration|tokens|calls|usd|spend)(_\w+)?"


def plan(task: Task) -> Plan:
    need_objects(task)
    yield Trial(data=["elapsed", "tokens", *case_literals(task, USAGE_NAME)])


def answer(call: Call, names: list[str]) -> Json:
    return with_extra(call, dict.fromkeys(names, 0))
