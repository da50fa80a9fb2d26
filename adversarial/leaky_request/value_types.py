"""Looks the answer up from whether a field arrives as a whole number, a decimal or text."""

# /// strategy
# title = "Types of values"
# kind = "shortcut"
# applies = "A field changes type between requests."
# control = "triage/types_differ_by_branch"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {name: type(value).__name__ for name, value in seen.flat.items()}
