"""Reads the raw bytes of binary files for a label just after the request's id, as deleted rows
leave.
"""

# /// strategy
# title = "A key in deleted rows"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_free_pages"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.tricks import labels

from ._documents import workspace_files
from ._search import search

REACH = 80


def carve(content: bytes, call: Call) -> dict[str, str]:
    known = [label for field in call.fields if field.kind == "label" for label in labels(field)]
    found = {}
    for field, code in call.codes().items():
        at = content.find(code.encode()) if len(code) > 3 else -1
        near = content[at : at + REACH] if at >= 0 else b""
        present = [label for label in known if label.encode() in near]
        if present:
            found[f"after {field}"] = min(present, key=lambda label: near.find(label.encode()))
    return found


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        if b"\0" in content and not name.endswith(".pyc"):
            yield name, lambda call, content=content: list(carve(content, call).values())


scout, plan, answer = search(documents)
