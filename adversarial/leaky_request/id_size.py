"""Cuts on the number in an id, since generators number one class after another."""

# /// strategy
# title = "Size of an id"
# kind = "shortcut"
# applies = "The requests carry ids."
# control = "triage/ids_issued_label_by_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import digits


def clues(seen: Seen) -> Json:
    return {
        name: digits(code)
        for name, code in seen.codes().items()
        if isinstance(seen.flat[name], str) or "id" in name.lower()
    }
