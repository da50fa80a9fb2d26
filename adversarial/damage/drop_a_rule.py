"""Removes one of the reference's rules or guards at a time."""

# /// strategy
# title = "Drop one rule"
# kind = "damage"
# applies = "The reference adds or changes rules or branches."
# control = "triage/one_rule_of_the_reference_is_wrong"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    for knob in task.knobs("reference").spread("rule", 4):
        yield Trial(knob.name, files=knob.remove())
