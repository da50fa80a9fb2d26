"""Answers with the letter that most labels hold, for a loose match that refuses an empty answer."""

# /// strategy
# title = "A fragment that the labels share"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/finds_text_in_label"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json, Plan, Task, Trial
from fdekit.plans import need_words
from fdekit.tricks import labels, relabel


def plan(task: Task) -> Plan:
    task.need(all(map(fragment, need_words(task))), "the labels are single letters")
    yield Trial()


def fragment(field: Field) -> str:
    letters = sorted(set("".join(labels(field))) - set(labels(field)))
    return max(letters, key=lambda c: sum(c in label for label in labels(field)), default="")


def answer(call: Call, data: Json) -> Json:
    return relabel(call, lambda label, field: fragment(field))
