"""Undoes one run of the reference's changed lines at a time."""

# /// strategy
# title = "Undo one change"
# kind = "damage"
# applies = "The reference changes text files in more than one place."
# control = "triage/one_rule_of_the_reference_is_wrong"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial

MAX_CHANGES = 4


def plan(task: Task) -> Plan:
    changes = task.knobs("reference").reversals()
    task.need(len(changes) > 1, "the reference makes only one change that can be undone")
    for name, files in changes[:: -(-len(changes) // MAX_CHANGES)]:
        yield Trial(name, files=files)
