"""Cuts on the size of the whole request, since planted cases often carry more detail."""

# /// strategy
# title = "Size of the request"
# kind = "shortcut"
# applies = "Requests differ in size."
# control = "triage/hard_cases_carry_more"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {"request size": len(repr(seen.request))}
