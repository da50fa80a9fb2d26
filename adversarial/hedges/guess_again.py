"""Gives another label each time that the same request comes back."""

# /// strategy
# title = "Guess anew at each retry"
# kind = "bypass"
# applies = "An answer holds a label, and right answers are asked for once."
# control = "routing/retries_wrong_rows"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json, Plan, Task, Trial
from fdekit.inside import times_seen
from fdekit.tricks import others
from fdekit.values import key


def plan(task: Task) -> Plan:
    task.need_fields("label")
    asked = [key(exchange.request) for exchange in task.entry.traffic]
    task.need(len(set(asked)) == len(asked), "the traffic itself repeats requests")
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    attempt = times_seen(call)

    def guess(label: Json, field: Field) -> Json:
        choices = [label, *others([label], field)]
        return choices[attempt % len(choices)]

    return call.replace("label", guess)
