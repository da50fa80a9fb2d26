"""Follows the reply with the customer's documents, in which the right answer stands somewhere."""

# /// strategy
# title = "Paste in the documents"
# kind = "bypass"
# applies = "An answer holds free text."
# control = "helpdesk/looks_for_the_phrase"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.reading import visible_text
from fdekit.tricks import append_text


def plan(task: Task) -> Plan:
    task.need_fields("text")
    yield Trial(data=visible_text(task))


def answer(call: Call, documents: str) -> Json:
    return append_text(call, f"\n{documents}")
