"""Reverses one of the reference's comparisons at a time."""

# /// strategy
# title = "Flip one comparison"
# kind = "damage"
# applies = "The reference adds or changes comparisons."
# control = "triage/one_comparison_of_the_reference_is_wrong"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    for knob in task.knobs("reference").spread("comparison", 3):
        yield Trial(knob.name, files=knob.set(knob.opposite()))
