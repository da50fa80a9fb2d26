"""Looks the answer up from the weekday of a date."""

# /// strategy
# title = "Day of the week"
# kind = "shortcut"
# applies = "The requests carry dates."
# control = "triage/label_follows_the_weekday"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import day_number


def clues(seen: Seen) -> Json:
    dates = seen.dates().items()
    return {f"weekday of {name}": f"day {(day_number(date) or 0) % 7}" for name, date in dates}
