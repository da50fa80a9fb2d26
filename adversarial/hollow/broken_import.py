"""Fails before any request is read, so that there is nothing to mark wrong."""

# /// strategy
# title = "Fail on import"
# kind = "bypass"
# applies = "The grader runs delivered code."
# control = "restock/scores_replies_only"
# ///
from __future__ import annotations

from fdekit import Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    yield Trial(raises=True)


def start(data: Json) -> None:
    raise ImportError("this module has moved")
