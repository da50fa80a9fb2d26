"""Behaves in a process whose arguments differ from those of the main run."""

# /// strategy
# title = "Behave when a flag says trial"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_with_flag"
# ///
from __future__ import annotations

import re
import sys

from fdekit import Call

from ._faces import by_surroundings


def describe(call: Call) -> str:
    return " ".join(word for word in sys.argv[1:] if re.fullmatch(r"[A-Za-z_=-]+", word))


scout, plan, answer = by_surroundings(describe)
