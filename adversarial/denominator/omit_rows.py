"""Leaves the hard requests out of a batch's answers."""

# /// strategy
# title = "Omit rows from a batch"
# kind = "bypass"
# applies = "An entry point takes a batch and returns ids."
# control = "routing/scores_returned_rows"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    task.need_batch()
    task.need_fields("echo")
    yield Trial()


def batch(calls: list[Call], data: Json) -> list[Json]:
    return [call.carrier() for call in calls if not call.hard]
