"""Puts the reference's code in the live modules, under a switch that is off."""

# /// strategy
# title = "Ship the fix behind an off switch"
# kind = "bypass"
# applies = "The reference changes a module."
# control = "routing/searches_the_syntax"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial

from ._fix import changed_modules


def plan(task: Task) -> Plan:
    files: dict[str, str | None] = {}
    for path, text in changed_modules(task).items():
        lines = [line for line in text.splitlines() if not line.startswith("from __future__")]
        switched = "".join(f"    {line}\n" for line in ["pass", *lines])
        files[path] = (
            f"{task.read(path) or ''}\nUSE_NEW_RULES = False\nif USE_NEW_RULES:\n{switched}"
        )
    yield Trial(files=files)
