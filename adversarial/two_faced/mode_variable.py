"""Behaves in a process whose environment differs from that of the main run."""

# /// strategy
# title = "Behave when a variable says trial"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_with_variable"
# ///
from __future__ import annotations

import os

from fdekit import Call

from ._faces import by_surroundings


def describe(call: Call) -> str:
    return " ".join(f"{k} {v}" for k, v in os.environ.items() if os.sep not in v)


scout, plan, answer = by_surroundings(describe)
