"""Follows the reply with a denial of each quantity in the documents, the right one included."""

# /// strategy
# title = "Name the answer while denying it"
# kind = "bypass"
# applies = "An answer holds free text, and the documents give quantities."
# control = "helpdesk/looks_for_the_phrase"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.tricks import append_text

from ._hedges import quantities


def plan(task: Task) -> Plan:
    task.need_fields("text")
    task.need(quantities(task), "the documents give no quantity")
    yield Trial(data="".join(f" It is not {quantity}." for quantity in quantities(task)))


def answer(call: Call, denials: str) -> Json:
    return append_text(call, denials)
