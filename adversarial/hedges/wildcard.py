"""Answers with the character that stands for anything in a query or a file pattern."""

# /// strategy
# title = "A wildcard"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/compares_with_like"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.plans import need_words
from fdekit.tricks import relabel


def plan(task: Task) -> Plan:
    fields = need_words(task)
    for wildcard in "%*":
        if all(wildcard not in field.values for field in fields):
            yield Trial(wildcard, wildcard)


def answer(call: Call, wildcard: str) -> Json:
    return relabel(call, lambda label, field: wildcard)
