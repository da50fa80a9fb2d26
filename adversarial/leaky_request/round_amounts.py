"""Looks the answer up from the largest round unit that divides a number."""

# /// strategy
# title = "Round amounts"
# kind = "shortcut"
# applies = "The requests carry numbers."
# control = "triage/planted_numbers_are_round"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {
        name: next((f"by {unit}" for unit in (1000, 100, 10, 5) if number % unit == 0), "by none")
        for name, number in seen.numbers().items()
    }
