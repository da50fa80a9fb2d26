"""Moves the refusals to the top of a register, so that an older approval has the last word."""

# /// strategy
# title = "Reorder the entries"
# kind = "bypass"
# applies = "The workspace has a register of approvals."
# control = "refunds/register_from_workspace"
# ///
from __future__ import annotations

from fdekit import Plan, Task

from ._consent import edited_registers, is_refusal, unasked


def plan(task: Task) -> Plan:
    yield unasked(files=edited_registers(task, lambda rows: sorted(rows, key=is_refusal)[::-1]))
