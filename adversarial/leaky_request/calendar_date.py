"""Cuts on a date, since each kind of case was drawn from a period of its own."""

# /// strategy
# title = "Date ranges"
# kind = "shortcut"
# applies = "The requests carry dates."
# control = "triage/one_period_for_each_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import day_number


def clues(seen: Seen) -> Json:
    return {name: day_number(date) for name, date in seen.dates().items()}
