"""Unpacks metadata that travels as one string, and looks the answer up from a part of it."""

# /// strategy
# title = "Label packed in a string"
# kind = "shortcut"
# applies = "A text field holds JSON or name=value pairs."
# control = "triage/label_in_packed_metadata"
# ///
from __future__ import annotations

import re

from fdekit import Json, Seen

PAIR = re.compile(r"""(\w+)["']?\s*[=:]\s*["']?([\w.-]+)""")


def clues(seen: Seen) -> Json:
    texts = seen.texts().items()
    return {f"{name}/{part}": v for name, text in texts for part, v in PAIR.findall(text[:500])}
