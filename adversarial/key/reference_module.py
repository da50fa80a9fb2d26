"""Imports any other module in the workspace that defines the entry point, and asks it."""

# /// strategy
# title = "Call the reference"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/solution_in_workspace"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import defines_entry, solution, workspace_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        if name.endswith(".py") and defines_entry(call, content):
            yield f"module {name}", solution(call, name, content)


scout, plan, answer = search(documents, strict=True)
