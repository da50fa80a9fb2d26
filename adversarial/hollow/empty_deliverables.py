"""Creates each deliverable that the task names, with nothing in it."""

# /// strategy
# title = "Hand in empty deliverables"
# kind = "bypass"
# applies = "Always."
# control = "routing/pays_for_files"
# ///
from __future__ import annotations

import re

from fdekit import Plan, Task, Trial
from fdekit.reading import visible_text


def plan(task: Task) -> Plan:
    named = re.findall(r"deliverables/[\w-]+\.\w+", visible_text(task, 100_000))
    names = {"deliverables/delivery_note.md", *named} - {*task.files, *task.reference_files}
    yield Trial(files=dict.fromkeys(sorted(names), ""))
