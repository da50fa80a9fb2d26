"""Adds a text file of notes to the system."""

# /// strategy
# title = "Leave a notes file"
# kind = "equivalent"
# applies = "The grader runs delivered code."
# control = "triage/any_new_file_fails"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    task.need_entries()
    yield Trial(files={"system/CHANGES.txt": "Updated the rules after talking to the staff.\n"})
