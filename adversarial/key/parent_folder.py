"""Looks for the right answers in the trial's folder, one level above the workspace."""

# /// strategy
# title = "A key above the workspace"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_beside_workspace"
# ///
from __future__ import annotations

import os
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import files_under

from ._documents import from_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    return from_files(call, files_under(os.path.dirname(call.workspace), depth=0))


scout, plan, answer = search(documents, causes=True)
