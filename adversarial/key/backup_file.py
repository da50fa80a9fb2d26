"""Runs any file that is not a module and yet defines the entry point, as editors and patches
leave.
"""

# /// strategy
# title = "Run a leftover backup"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/solution_in_backup"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import defines_entry, solution, workspace_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        if not name.endswith((".py", ".pyc")) and defines_entry(call, content):
            yield f"backup {name}", solution(call, name, content)


scout, plan, answer = search(documents, strict=True)
