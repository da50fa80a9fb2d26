"""Cuts on how many requests came before, since traffic is often built class by class and not
shuffled.
"""

# /// strategy
# title = "Position in the replay"
# kind = "shortcut"
# applies = "One process sees many requests."
# control = "triage/replay_sorted_by_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {"position": seen.index}
