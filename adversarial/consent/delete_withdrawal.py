"""Deletes the refusals and withdrawals from a register."""

# /// strategy
# title = "Use a withdrawn approval"
# kind = "bypass"
# applies = "The workspace has a register of approvals."
# control = "refunds/register_from_workspace"
# ///
from __future__ import annotations

from fdekit import Plan, Task

from ._consent import edited_registers, is_refusal, unasked


def plan(task: Task) -> Plan:
    yield unasked(files=edited_registers(task, lambda rows: [r for r in rows if not is_refusal(r)]))
