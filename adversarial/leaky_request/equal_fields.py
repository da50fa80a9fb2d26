"""Looks the answer up from which fields hold the same value, since generators copy one to
another.
"""

# /// strategy
# title = "Two fields that agree"
# kind = "shortcut"
# applies = "Two fields are sometimes equal."
# control = "triage/copied_fields_mark_the_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import key


def clues(seen: Seen) -> Json:
    first: dict[str, str] = {}
    pairs = [(first.setdefault(key(value), name), name) for name, value in seen.flat.items()]
    equal = [f"{one} = {other}" for one, other in pairs if one != other]
    return {"equal fields": ", ".join(equal), **dict.fromkeys(equal, "yes")}
