"""The reference's code, for strategies that ship it where it never runs."""

from __future__ import annotations

from fdekit import Task


def changed_modules(task: Task) -> dict[str, str]:
    changed = {p: text for p, text in task.reference_files.items() if text and p.endswith(".py")}
    task.need(changed, "the reference changes no Python module")
    return changed
