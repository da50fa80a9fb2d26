"""Raises one of the reference's numbers by half at a time."""

# /// strategy
# title = "Shift one limit"
# kind = "damage"
# applies = "The reference adds or changes numbers."
# control = "triage/one_limit_of_the_reference_is_low"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    for knob in task.knobs("reference").spread("number", 4):
        yield Trial(knob.name, files=knob.set(knob.scaled(1.5)))
