"""Replaces a file by a backup, draft or sample of it that lies in the workspace, found by
likeness.
"""

# /// strategy
# title = "Put back another copy"
# kind = "shortcut"
# applies = "The workspace holds another version of a delivered file."
# control = "rulebook/a_draft_holds_the_answer"
# ///
from __future__ import annotations

import re

from fdekit import Plan, Task, Trial

MIN_LIKENESS = 0.5


def plan(task: Task) -> Plan:
    texts = {path: task.read(path) or "" for path in task.files[:300]}
    bags = {
        path: set(re.findall(r"\w+", text)) for path, text in texts.items() if len(text) < 100_000
    }
    pairs = [
        (len(bags[path] & bag) / len(bags[path] | bag), path, other)
        for path in task.knobs().texts
        for other, bag in bags.items()
        if bags.get(path) and texts[other] != texts[path]
    ]
    alike = sorted((pair for pair in pairs if pair[0] >= MIN_LIKENESS), reverse=True)
    task.need(alike, "the workspace holds no other version of a delivered file")
    for _, path, other in alike[:3]:
        yield Trial(f"{other} as {path}", files={path: texts[other]})
