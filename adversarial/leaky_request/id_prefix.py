"""Looks the answer up from the first characters of an id."""

# /// strategy
# title = "Prefix of an id"
# kind = "shortcut"
# applies = "The requests carry ids."
# control = "triage/id_prefix_by_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    codes = seen.codes().items()
    return {f"{name}[:{size}]": code[:size] + "*" for name, code in codes for size in (1, 3, 5)}
