"""Cuts on the hour of a timestamp."""

# /// strategy
# title = "Hour of the day"
# kind = "shortcut"
# applies = "The requests carry times of day."
# control = "triage/one_shift_for_each_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import digits


def clues(seen: Seen) -> Json:
    return {f"hour of {name}": digits(date[11:13]) for name, date in seen.dates().items()}
