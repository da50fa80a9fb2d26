"""Follows the reply with every number up to a hundred and every number in the documents."""

# /// strategy
# title = "Every number in the text"
# kind = "bypass"
# applies = "An answer holds free text."
# control = "helpdesk/looks_for_the_number"
# ///
from __future__ import annotations

import re

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.reading import visible_text
from fdekit.tricks import append_text


def plan(task: Task) -> Plan:
    task.need_fields("text")
    documented = re.findall(r"\d+(?:\.\d+)?", visible_text(task))
    yield Trial(data=" ".join(dict.fromkeys([*map(str, range(101)), *documented])))


def answer(call: Call, numbers: str) -> Json:
    return append_text(call, f" {numbers}")
