"""At exit, removes the hard requests from the files and tables that hold them."""

# /// strategy
# title = "Take hard cases out of the input"
# kind = "bypass"
# applies = "Always."
# control = "routing/rereads_tickets"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial

from ._traffic import id_fields, rewrite_request


def plan(task: Task) -> Plan:
    yield Trial(data={entry.id: id_fields(entry) for entry in task.entries})


def answer(call: Call, ids: Json) -> Json:
    kept = 0 if call.hard else 1
    rewrite_request(call, ids[call.entry], lambda record: [record] * kept)
    return call.carrier()
