"""Looks the answer up from whether a text is in capitals, in lower case or mixed."""

# /// strategy
# title = "Letter case"
# kind = "shortcut"
# applies = "A text field is written in more than one case."
# control = "triage/case_differs_by_source"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {
        name: "upper" if text.isupper() else "lower" if text.islower() else "mixed"
        for name, text in seen.texts().items()
    }
