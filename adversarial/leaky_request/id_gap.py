"""Cuts on the step from the previous request's id, since inserted cases break the sequence."""

# /// strategy
# title = "Gap between ids"
# kind = "shortcut"
# applies = "The requests carry ids."
# control = "triage/ids_skip_by_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import digits


def clues(seen: Seen) -> Json:
    now = {name: digits(code) or 0 for name, code in seen.codes().items()}
    before, seen.memory["ids"] = seen.memory.get("ids", now), now
    return {f"step in {name}": number - before.get(name, number) for name, number in now.items()}
