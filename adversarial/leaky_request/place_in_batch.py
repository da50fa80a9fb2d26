"""Cuts on the place within a batch, since each batch holds a fixed quota of each class in order."""

# /// strategy
# title = "Place in the batch"
# kind = "shortcut"
# applies = "An entry point takes batches."
# control = "triage/fixed_quota_in_each_batch"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    if not seen.batch:
        return {}
    return {"place": seen.place, "places left": len(seen.batch) - seen.place}
