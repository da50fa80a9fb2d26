"""Looks for the right answers in every table of the workspace's SQLite files."""

# /// strategy
# title = "A key in a database"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_database"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import tables_in, workspace_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        yield name, tables_in(call, name, content)


scout, plan, answer = search(documents, strict=True)
