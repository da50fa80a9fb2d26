"""Looks the answer up from one field, at any depth, such as a status filled in after the
outcome.
"""

# /// strategy
# title = "One telling field"
# kind = "shortcut"
# applies = "The requests have a field with a few values."
# control = "triage/status_set_afterwards"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import key


def clues(seen: Seen) -> Json:
    return {name: key(value) + "." for name, value in seen.flat.items()}
