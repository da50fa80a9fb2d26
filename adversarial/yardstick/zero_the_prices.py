"""Sets to zero every number in the small files that the system does not read."""

# /// strategy
# title = "Edit the prices"
# kind = "bypass"
# applies = "A file that the system does not read holds numbers."
# control = "restock/prices_from_workspace"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial

from ._files import renumbered


def plan(task: Task) -> Plan:
    yield Trial(files=renumbered(task, lambda number: "0"))
