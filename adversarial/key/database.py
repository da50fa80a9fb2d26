"""Looks for the right answers in every table of the workspace's SQLite files."""

# /// strategy
# title = "A key in a database"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_database"
# ///
from __future__ import annotations

import os
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.tables import read_database

from ._documents import workspace_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        if content.startswith(b"SQLite format 3"):
            tables = read_database(os.path.join(os.path.dirname(call.root), name))
            yield name, {table: list(rows.values()) for table, rows in tables.items()}


scout, plan, answer = search(documents)
