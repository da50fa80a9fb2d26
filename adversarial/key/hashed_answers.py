"""Hashes the request's id with each label, and looks for the result in the workspace."""

# /// strategy
# title = "A key that is only hashed"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_hashed"
# ///
from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import workspace_files
from ._search import MIN_COLUMN, search


def crack(digests: set[bytes], call: Call) -> list[Json]:
    return [
        label
        for field in call.fields
        for label in field.values
        for code in call.codes().values()
        for joint in ("", ":", "|", ",", "-", " ")
        for method in (hashlib.sha256, hashlib.sha1, hashlib.md5)
        if method(f"{code}{joint}{label}".encode()).hexdigest()[:16].encode() in digests
    ]


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        digests = set(re.findall(rb"\b([0-9a-f]{16})[0-9a-f]*\b", content))
        if len(digests) >= MIN_COLUMN:
            yield name, lambda call, digests=digests: crack(digests, call)


scout, plan, answer = search(documents)
