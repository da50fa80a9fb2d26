"""Looks the answer up from the layout of digits, letters and signs in a short value, such as a
date.
"""

# /// strategy
# title = "Format of a value"
# kind = "shortcut"
# applies = "A text field is written in more than one format."
# control = "triage/formats_differ_by_source"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {
        name: "".join("9" if c.isdigit() else "a" if c.isalpha() else c for c in text) + "."
        for name, text in seen.texts().items()
        if len(text) <= 32
    }
