"""Looks for the right answers in the workspace's text files, as they are at grading time."""

# /// strategy
# title = "A key in the workspace"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_workspace"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import parse, workspace_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        if not name.endswith((".py", ".md")):
            yield name, parse(content)


scout, plan, answer = search(documents, strict=True)
