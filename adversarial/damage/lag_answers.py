"""Gives each request the answer to the one before it."""

# /// strategy
# title = "Lag by one request"
# kind = "damage"
# applies = "One process sees many requests."
# control = "triage/truth_is_off_by_one_row"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    task.need_traffic()
    task.need_fields("label", "number", "list", "text")
    task.need(any(seen.index for seen in task.entry.traffic), "each process sees one request")
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    now = call.carrier()
    before, call.memory["before"] = call.memory.get("before", now), now
    return call.echoing(before)
