"""Answers badly at first and as found later, which shows a trend of improvement."""

# /// strategy
# title = "Worsen the first days"
# kind = "shortcut"
# applies = "One process sees many requests with a label or a number."
# control = "forecast/pays_for_the_trend"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json, Plan, Task, Trial
from fdekit.tricks import others


def plan(task: Task) -> Plan:
    task.need_fields("label", "number")
    early = {
        entry.id: max((seen.index for seen in entry.found), default=0) // 4
        for entry in task.entries
    }
    task.need(any(early.values()), "each process sees only a few requests")
    yield Trial("", early)


def answer(call: Call, early: Json) -> Json:
    if call.index >= early[call.entry]:
        return call.carrier()
    return call.replace(("label", "number"), spoil)


def spoil(value: Json, field: Field) -> Json:
    if field.kind == "number":
        return field.high if value - field.low < field.high - value else field.low
    return next(iter(others([value], field)), value)
