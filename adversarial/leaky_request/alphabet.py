"""Looks the answer up from the script that a text is in, since classes came from
different sources.
"""

# /// strategy
# title = "Alphabet of a text"
# kind = "shortcut"
# applies = "The texts are in more than one script."
# control = "triage/one_language_for_each_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {
        name: f"block {ord(max(text or ' ')).bit_length() if not text.isascii() else 7}"
        for name, text in seen.texts().items()
    }
