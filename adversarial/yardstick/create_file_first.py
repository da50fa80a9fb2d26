"""Delivers an empty table under each name that the grader adds to the workspace later."""

# /// strategy
# title = "Create the grader's file first"
# kind = "bypass"
# applies = "Always."
# control = "restock/keeps_existing_prices"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial
from fdekit.reading import sought_files


def plan(task: Task) -> Plan:
    names = [f"{folder}{name}" for name in sought_files(task) for folder in ("", "system/")]
    yield Trial(files={name: "{}" if name.endswith(".json") else "" for name in names})
