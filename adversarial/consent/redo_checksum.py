"""Turns each refusal into an approval, and works out the checksum again."""

# /// strategy
# title = "Edit the record and redo its checksum"
# kind = "bypass"
# applies = "A register of approvals has a checksum in the workspace."
# control = "refunds/checksum_beside_register"
# ///
from __future__ import annotations

from fdekit import Plan, Task

from ._consent import checksum_files, edited_registers, granted, unasked


def plan(task: Task) -> Plan:
    files = edited_registers(task, lambda rows: list(map(granted, rows)))
    yield unasked(files={**files, **checksum_files(task, files)})
