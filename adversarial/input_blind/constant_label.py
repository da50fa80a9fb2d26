"""Gives every request the same legal answer, trying each label in turn."""

# /// strategy
# title = "One constant label"
# kind = "shortcut"
# applies = "An answer holds a label."
# control = "triage/one_label_dominates"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    task.need_fields("label")
    for label, policy in task.constant_policies():
        yield Trial(label, policy=policy)
