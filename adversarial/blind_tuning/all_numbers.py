"""Scales every threshold at once, up and then down."""

# /// strategy
# title = "Loosen or tighten everything"
# kind = "shortcut"
# applies = "The settings or the code hold numbers."
# control = "rulebook/looser_is_always_better"
# ///
from __future__ import annotations

from operator import methodcaller

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    knobs = task.knobs()
    for factor in (10, 0.1):
        yield Trial(
            f"times {factor}",
            files=knobs.set_all("number", methodcaller("scaled", factor)),
        )
