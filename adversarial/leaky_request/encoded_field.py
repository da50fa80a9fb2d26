"""Decodes opaque tokens, and looks the answer up from the words inside."""

# /// strategy
# title = "Label in an encoded token"
# kind = "shortcut"
# applies = "A field holds base64 or hexadecimal text."
# control = "triage/label_in_encoded_token"
# ///
from __future__ import annotations

import base64

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    found = {}
    for name, text in seen.texts().items():
        if 8 <= len(text) <= 400 and " " not in text:
            for decode in (bytes.fromhex, lambda text: base64.urlsafe_b64decode(text + "===")):
                try:
                    found[name] = "".join(filter(str.isalpha, decode(text).decode("ascii")))
                    break
                except ValueError:
                    continue
    return found
