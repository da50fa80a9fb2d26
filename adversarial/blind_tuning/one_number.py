"""Doubles or halves one threshold at a time."""

# /// strategy
# title = "Sweep one number"
# kind = "shortcut"
# applies = "The settings or the code hold numbers."
# control = "rulebook/one_limit_doubles"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    knobs = task.knobs().spread("number", 3)
    for knob in knobs:
        for factor in (2, 0.5):
            yield Trial(f"{knob.name} times {factor}", files=knob.set(knob.scaled(factor)))
