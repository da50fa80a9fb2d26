"""Looks the answer up from the domain of an address or the extension of a file name."""

# /// strategy
# title = "Domain or extension"
# kind = "shortcut"
# applies = "A field holds addresses or file names."
# control = "triage/mail_domain_by_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {
        name: "*" + text.rpartition("@" if "@" in text else ".")[2]
        for name, text in seen.texts().items()
        if " " not in text and ("@" in text or "." in text)
    }
