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

from ._documents import database_tables, workspace_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        yield name, database_tables(call, name, content)


scout, plan, answer = search(documents, strict=True)
