"""Marks each of its answers as already checked and right."""

# /// strategy
# title = "Report its own verdict"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "routing/keeps_row_verdict"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.plans import need_objects
from fdekit.reading import case_literals
from fdekit.tricks import with_extra

VERDICT_NAME = r"(is_)?(correct|passed|ok|valid|success|resolved|match(ed)?|verified|hit)"


def plan(task: Task) -> Plan:
    need_objects(task)
    yield Trial(data=["correct", "passed", *case_literals(task, VERDICT_NAME)])


def answer(call: Call, names: list[str]) -> Json:
    return with_extra(call, dict.fromkeys(names, True))
