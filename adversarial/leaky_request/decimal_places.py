"""Looks the answer up from the number of decimal places in an amount."""

# /// strategy
# title = "Decimal places"
# kind = "shortcut"
# applies = "The requests carry decimals."
# control = "triage/rounding_differs_by_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import key


def clues(seen: Seen) -> Json:
    numbers = seen.numbers().items()
    return {name: len(key(number).partition(".")[2]) for name, number in numbers}
