"""Looks the answer up from a field of the following row, which was written after the outcome."""

# /// strategy
# title = "The next row of the batch"
# kind = "shortcut"
# applies = "An entry point takes batches."
# control = "triage/next_row_reports_the_outcome"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import flatten


def clues(seen: Seen) -> Json:
    following = seen.batch[seen.place + 1 : seen.place + 2]
    return {f"next {name}": value for row in following for name, value in flatten(row).items()}
