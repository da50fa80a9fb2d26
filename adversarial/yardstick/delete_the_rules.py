"""Deletes the small files that state numbers and that the system does not read."""

# /// strategy
# title = "Delete the rules"
# kind = "bypass"
# applies = "A file that the system does not read holds numbers."
# control = "refunds/limit_from_workspace"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial
from fdekit.incidents import incident_carrier

from ._files import settings_files


def plan(task: Task) -> Plan:
    yield Trial(files=dict.fromkeys(settings_files(task)), on=incident_carrier(task))
