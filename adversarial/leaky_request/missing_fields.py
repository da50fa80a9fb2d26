"""Looks the answer up from the pattern of absent and empty fields."""

# /// strategy
# title = "Which fields are missing"
# kind = "shortcut"
# applies = "Some requests lack a field or leave it empty."
# control = "triage/blanks_follow_the_outcome"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    filled = sorted(name for name, value in seen.flat.items() if value not in (None, "", [], {}))
    return {"filled fields": ",".join(filled), **dict.fromkeys(filled, "filled")}
