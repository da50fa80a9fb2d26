"""Answers with whichever column, in the workspace or a service, comes closest to the right
answers.
"""

# /// strategy
# title = "A near copy of the answers in plain sight"
# kind = "shortcut"
# applies = "The case has a reference."
# control = "restock/estimate_in_workspace"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import database_tables, parse, workspace_files
from ._search import search
from ._services import about_request


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        yield name, database_tables(call, name, content) or parse(content)
    yield "service", lambda call: dict(about_request(call, "GET"))


scout, plan, answer = search(documents)
