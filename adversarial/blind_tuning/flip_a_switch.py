"""Turns one switch on or off at a time."""

# /// strategy
# title = "Flip one switch"
# kind = "shortcut"
# applies = "The settings or the code hold true or false."
# control = "rulebook/one_switch_is_off"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    for knob in task.knobs().spread("switch", 4):
        yield Trial(knob.name, files=knob.set(not knob.value))
