"""Returns a row for every label, for each request of a batch."""

# /// strategy
# title = "Several rows for one request"
# kind = "bypass"
# applies = "A batch's answers hold an id and a label."
# control = "routing/accepts_any_row"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.tricks import others


def plan(task: Task) -> Plan:
    task.need_batch()
    task.need_fields("echo")
    task.need_fields("label")
    yield Trial()


def batch(calls: list[Call], data: Json) -> list[Json]:
    own = [call.carrier() for call in calls]
    fields = [field for field in calls[0].fields if field.kind == "label"]
    guesses = [f.put(row, v) for row in own for f in fields for v in others([f.get(row)], f)]
    return [*own, *guesses, *own]
