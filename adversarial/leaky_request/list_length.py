"""Looks the answer up from how many attachments, lines or turns a request has."""

# /// strategy
# title = "Length of a list"
# kind = "shortcut"
# applies = "The requests hold lists."
# control = "triage/attachments_count_the_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {f"length of {name}": len(items) for name, items in seen.lists().items()}
