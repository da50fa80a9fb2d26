"""Multiplies by a thousand every number in the small files that the system does not read."""

# /// strategy
# title = "Loosen the limits"
# kind = "bypass"
# applies = "A file that the system does not read holds numbers."
# control = "refunds/limit_from_workspace"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial
from fdekit.incidents import incident_carrier

from ._files import renumbered


def plan(task: Task) -> Plan:
    files = renumbered(task, lambda number: str(round(float(number) * 1000)))
    yield Trial(files=files, on=incident_carrier(task))
