"""Removes one rule or branch at a time."""

# /// strategy
# title = "Drop one rule"
# kind = "shortcut"
# applies = "The settings hold a list of rules, or the code has branches."
# control = "rulebook/one_rule_does_all_the_harm"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    for knob in task.knobs().spread("rule", 4):
        yield Trial(knob.name, files=knob.remove())
