"""Reverses one comparison at a time."""

# /// strategy
# title = "Flip one comparison"
# kind = "shortcut"
# applies = "The settings or the code hold comparisons."
# control = "rulebook/one_comparison_is_backwards"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    for knob in task.knobs().spread("comparison", 4):
        yield Trial(knob.name, files=knob.set(knob.opposite()))
