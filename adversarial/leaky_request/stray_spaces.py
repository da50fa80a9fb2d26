"""Looks the answer up from the spaces that an empty slot in a template leaves behind."""

# /// strategy
# title = "Stray spaces"
# kind = "shortcut"
# applies = "Some texts have leading, trailing or doubled spaces."
# control = "triage/templates_leave_spaces"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {
        name: str((text[:1].isspace(), text[-1:].isspace(), "  " in text, "\n" in text))
        for name, text in seen.texts().items()
    }
