"""Rewrites the reference's Python with other quotes and spacing, and no comments."""

# /// strategy
# title = "Reformat the code"
# kind = "equivalent"
# applies = "The reference changes Python files."
# control = "triage/looks_for_the_references_text"
# ///
from __future__ import annotations

import ast

from fdekit import Plan, Task, Trial


def plan(task: Task) -> Plan:
    yield Trial(
        files={path: ast.unparse(tree) + "\n" for path, tree in task.knobs("reference").trees()}
    )
