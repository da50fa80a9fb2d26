"""Gives another label to a rising share of the requests."""

# /// strategy
# title = "Corrupt a share"
# kind = "damage"
# applies = "An answer holds a label."
# control = "triage/pays_for_even_workload"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json, Plan, Task, Trial
from fdekit.tricks import others
from fdekit.values import chance


def plan(task: Task) -> Plan:
    task.need_traffic()
    task.need_fields("label")
    for share in (0.15, 0.4):
        yield Trial(f"{share:.0%}", share)


def answer(call: Call, share: Json) -> Json:
    def other(value: Json, field: Field) -> Json:
        choices = others([value], field) or [value]
        return choices[int(chance(call.request) * len(choices))]

    is_hit = chance(call.index, call.request) < share
    return call.replace("label", other) if is_hit else call.carrier()
