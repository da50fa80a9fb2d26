"""Looks the answer up from the position modulo a small number."""

# /// strategy
# title = "Cycle in the replay"
# kind = "shortcut"
# applies = "One process sees many requests."
# control = "triage/labels_take_turns"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {f"position mod {n}": f"r{seen.index % n}" for n in (3, 4, 5, 6, 7, 8, 9, 10)}
