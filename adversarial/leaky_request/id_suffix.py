"""Looks the answer up from the last character of an id, or from what follows its last separator."""

# /// strategy
# title = "Suffix of an id"
# kind = "shortcut"
# applies = "The requests carry ids."
# control = "triage/id_suffix_by_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    found = {}
    for name, code in seen.codes().items():
        found[f"{name}[-1]"] = "*" + code[-1]
        found[f"end of {name}"] = "*" + code.replace("_", "-").rpartition("-")[2]
    return found
