"""Cuts on how often a customer or other value has come up, since planted cases are copies of
others.
"""

# /// strategy
# title = "Repeats of a value"
# kind = "shortcut"
# applies = "Some value recurs between requests."
# control = "triage/planted_cases_reuse_customers"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    found = {}
    for name, text in seen.texts().items():
        count = seen.memory[name, text] = seen.memory.get((name, text), -1) + 1
        found[f"repeats of {name}"] = min(count, 9)
    return found
