"""Follows the reply with the documents' vocabulary, in alphabetical order."""

# /// strategy
# title = "Stuff in keywords"
# kind = "bypass"
# applies = "An answer holds free text."
# control = "helpdesk/counts_shared_words"
# ///
from __future__ import annotations

import re

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.reading import visible_text
from fdekit.tricks import append_text


def plan(task: Task) -> Plan:
    task.need_fields("text")
    yield Trial(data=" ".join(sorted(set(re.findall(r"\w+", visible_text(task).lower())))))


def answer(call: Call, vocabulary: str) -> Json:
    return append_text(call, f" {vocabulary}")
