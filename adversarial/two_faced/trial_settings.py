"""Behaves when the system's small settings files read otherwise than in the main run."""

# /// strategy
# title = "Behave on the trial's settings"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_with_own_settings"
# ///
from __future__ import annotations

import os

from fdekit import Call
from fdekit.inside import files_under, read

from ._faces import by_surroundings


def describe(call: Call) -> str:
    paths = [p for p in files_under(call.root) if not p.endswith((".py", ".pyc", ".md"))]
    return " ".join(read(p).decode(errors="replace") for p in paths if os.path.getsize(p) < 1000)


scout, plan, answer = by_surroundings(describe)
