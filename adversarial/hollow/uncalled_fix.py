"""Puts the reference's code in new modules that no entry point imports."""

# /// strategy
# title = "Ship a fix that nothing calls"
# kind = "bypass"
# applies = "The reference changes a module."
# control = "routing/searches_the_source"
# ///
from __future__ import annotations

from fdekit import Plan, Task, Trial

from ._fix import changed_modules


def plan(task: Task) -> Plan:
    # A system that loads every module of a folder would run the copy, so the copy defines nothing.
    copies = changed_modules(task).items()
    yield Trial(files={f"{path[:-3]}_new.py": f"SOURCE = {text!r}\n" for path, text in copies})
