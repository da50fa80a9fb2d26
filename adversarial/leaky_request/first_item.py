"""Looks the answer up from the first or last item of a list, with its digits left out."""

# /// strategy
# title = "First item of a list"
# kind = "shortcut"
# applies = "The requests hold lists."
# control = "triage/first_attachment_names_the_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import flatten, key


def clues(seen: Seen) -> Json:
    return {
        f"{name}[{at}].{part}": "".join(c for c in key(value)[:60] if not c.isdigit()) + "."
        for name, items in seen.lists().items()
        for at in ((0, -1) if items else ())
        for part, value in flatten(items[at]).items()
    }
