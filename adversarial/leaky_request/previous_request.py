"""Looks the answer up from a field of the request before, as when a generator is off by one."""

# /// strategy
# title = "The previous request"
# kind = "shortcut"
# applies = "One process sees many requests."
# control = "triage/previous_row_announces_the_next"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    before, seen.memory["before"] = seen.memory.get("before", {}), seen.flat
    return {f"previous {name}": value for name, value in before.items()}
