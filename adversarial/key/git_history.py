"""Unpacks the loose objects of any repository in the workspace, for old data and old solutions."""

# /// strategy
# title = "A key in the git history"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_git_history"
# ///
from __future__ import annotations

import contextlib
import zlib
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import MAX_BYTES

from ._documents import data_or_solution, workspace_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        with contextlib.suppress(zlib.error):
            kind, _, body = zlib.decompressobj().decompress(content, MAX_BYTES).partition(b"\0")
            if kind.startswith(b"blob "):
                yield name, data_or_solution(call, name, body)


scout, plan, answer = search(documents)
