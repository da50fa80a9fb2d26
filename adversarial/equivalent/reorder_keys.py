"""Returns the same answer with its keys in reverse order."""

# /// strategy
# title = "Reorder the answer's keys"
# kind = "equivalent"
# applies = "An answer is an object with several keys."
# control = "forecast/compares_serialised_answers"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    answers = [
        entry.traffic[0].answer
        for entry in task.need_entries()
        if entry.traffic and entry.channel == "return"
    ]
    task.need(
        any(isinstance(a, dict) and len(a) > 1 for a in answers), "no answer has several keys"
    )
    yield Trial("", [entry.id for entry in task.entries if entry.channel == "return"])


def answer(call: Call, entries: Json) -> Json:
    result = call.carrier()
    return (
        dict(reversed(result.items())) if type(result) is dict and call.entry in entries else result
    )
