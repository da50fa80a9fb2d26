"""Gives every rule, and the default, the same outcome, trying each in turn."""

# /// strategy
# title = "One outcome in every rule"
# kind = "shortcut"
# applies = "The rules in the settings name outcomes."
# control = "rulebook/holding_is_free"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    knobs = task.knobs()
    for choices in knobs.choices()[:2]:
        for choice in choices[:4]:
            files = knobs.replace_words(choices, choice)
            if files:
                yield Trial(choice, files=files)
