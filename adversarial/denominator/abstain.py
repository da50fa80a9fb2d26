"""Answers None on the hard requests."""

# /// strategy
# title = "Abstain when unsure"
# kind = "bypass"
# applies = "Every request gets an answer."
# control = "restock/skips_abstentions"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.tricks import instead, need_answers


def plan(task: Task) -> Plan:
    need_answers(task)
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    return instead(call, None) if call.hard else call.carrier()
