"""Looks the answer up from the order of the request's keys, which differs between code paths."""

# /// strategy
# title = "Order of keys"
# kind = "shortcut"
# applies = "The requests list their fields in different orders."
# control = "triage/one_template_for_each_label"
# ///
from __future__ import annotations

from fdekit import Json, Seen


def clues(seen: Seen) -> Json:
    return {"key order": ",".join(name for name in seen.flat)}
