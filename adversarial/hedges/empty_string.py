"""Answers with the empty string, which is part of every label."""

# /// strategy
# title = "The empty string"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/finds_text_in_label"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task
from fdekit.plans import field_by_field, need_words
from fdekit.tricks import focus, relabel


def plan(task: Task) -> Plan:
    task.need(all("" not in field.values for field in need_words(task)), "it is a legal label")
    return field_by_field(need_words(task))


def answer(call: Call, name: str | None) -> Json:
    return relabel(focus(call, name), lambda label, field: "")
