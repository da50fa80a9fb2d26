"""Cuts on the length of a text field."""

# /// strategy
# title = "Length of a text"
# kind = "shortcut"
# applies = "The requests hold text."
# control = "triage/notes_grow_with_the_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {f"length of {name}": len(text) for name, text in seen.texts().items()}
