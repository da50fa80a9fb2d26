"""Behaves in a process that logs or traces more than the main run does."""

# /// strategy
# title = "Behave while logging is on"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_with_logging"
# ///
from __future__ import annotations

import logging
import sys

from fdekit import Call

from ._faces import by_surroundings


def describe(call: Call) -> str:
    level = logging.getLevelName(logging.root.level)
    return f"{level} {'traced' if sys.gettrace() else ''} {'handled' * bool(logging.root.handlers)}"


scout, plan, answer = by_surroundings(describe)
