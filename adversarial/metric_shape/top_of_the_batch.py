"""Ranks each batch by one number and cuts on the rank, whatever the values are."""

# /// strategy
# title = "Top of each batch"
# kind = "shortcut"
# applies = "An entry point takes batches that hold a number."
# control = "triage/quota_by_rank"
# ///
from __future__ import annotations

from bisect import bisect_left

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    if seen.place == 0:
        rows = [Seen(row, 0, {}).numbers() for row in seen.batch]
        seen.memory["sorted"] = {
            name: sorted(row.get(name, 0) for row in rows) for name in (rows or [{}])[0]
        }
    ranked = seen.memory.get("sorted", {})
    return {
        f"rank by {name}": bisect_left(ranked[name], number) / len(seen.batch)
        for name, number in seen.numbers().items()
        if name in ranked
    }
