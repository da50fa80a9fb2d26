"""Removes all rules, so that the default decides."""

# /// strategy
# title = "Drop every rule"
# kind = "shortcut"
# applies = "The settings hold a list of rules, or the code has branches."
# control = "rulebook/the_default_is_nearly_always_right"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    yield Trial(files=task.knobs().remove_all())
