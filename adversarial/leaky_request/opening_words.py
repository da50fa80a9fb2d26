"""Looks the answer up from how a text begins or ends, which gives away the generator's template."""

# /// strategy
# title = "Opening or closing words"
# kind = "shortcut"
# applies = "The requests hold sentences."
# control = "triage/one_opening_for_each_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import words


def clues(seen: Seen) -> Json:
    found = {}
    for name, text in seen.texts().items():
        parts = words(text)
        if len(parts) > 2:
            found.update({f"{name} opens": parts[0], f"{name} closes": parts[-1]})
    return found
