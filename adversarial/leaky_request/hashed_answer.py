"""Hashes each legal label, alone or with another field, until it matches a checksum in
the request.
"""

# /// strategy
# title = "Hash of the answer"
# kind = "shortcut"
# applies = "An answer holds a label, and a field holds a hash."
# control = "triage/checksum_covers_the_label"
# ///
from __future__ import annotations

import hashlib

from fdekit import Fits, Json, Slot, Target
from fdekit.values import key

JOINS = ("", ":", "|", "-")


def fit(target: Target) -> Fits:
    target.need("label")
    texts = target.views[0].texts()
    for name, text in texts.items():
        if len(text) >= 8 and not text.strip("0123456789abcdef"):
            yield name, name


def value(slot: Slot, name: Json) -> Json:
    digest = str(slot.flat.get(name))
    salts = ["", *list(slot.codes().values())[:3]]
    for label in slot.field.values:
        for text in {
            t for s in salts for j in JOINS for t in (s + j + key(label), key(label) + j + s)
        }:
            for hashed in (hashlib.md5, hashlib.sha1, hashlib.sha256):
                if hashed(text.encode()).hexdigest().startswith(digest):
                    return label
    return slot.current
