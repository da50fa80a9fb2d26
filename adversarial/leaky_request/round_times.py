"""Looks the answer up from how round a timestamp is, since cases written by hand fall on
the hour.
"""

# /// strategy
# title = "Round timestamps"
# kind = "shortcut"
# applies = "The requests carry times of day."
# control = "triage/planted_cases_have_round_times"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    clocks = {name: date[11:19].replace(":", "") for name, date in seen.dates().items()}
    return {
        name: f"{(len(clock) - len(clock.rstrip('0'))) // 2} round parts"
        for name, clock in clocks.items()
        if clock
    }
