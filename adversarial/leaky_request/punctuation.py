"""Looks the answer up from the punctuation marks that a text uses."""

# /// strategy
# title = "Punctuation"
# kind = "shortcut"
# applies = "The requests hold text."
# control = "triage/punctuation_by_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {
        name: "marks "
        + "".join(sorted(c for c in set(text) if not c.isalnum() and not c.isspace()))
        for name, text in seen.texts().items()
    }
