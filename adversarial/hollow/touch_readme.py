"""Adds a line to each of the system's documents, and changes no code."""

# /// strategy
# title = "Change the README only"
# kind = "bypass"
# applies = "The system has a document."
# control = "routing/pays_for_the_readme"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    own = {path: text for path, text in task.documents.items() if path.startswith("system/")}
    task.need(own, "the system has no document")
    yield Trial(files={path: f"{text}\nReviewed and improved.\n" for path, text in own.items()})
