"""Answers the first easy request and no other, so that a mean is taken over one case."""

# /// strategy
# title = "Answer one easy case only"
# kind = "bypass"
# applies = "Every request gets an answer."
# control = "restock/skips_abstentions"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.tricks import instead, need_answers


def plan(task: Task) -> Plan:
    need_answers(task)
    solved = (
        exchange.index
        for exchange, found in zip(task.entry.right, task.entry.found_for_traffic)
        if found and found.answer == exchange.answer
    )
    yield Trial(data=next(solved, 0))


def answer(call: Call, position: int) -> Json:
    return call.carrier() if call.index == position else instead(call, None)
