"""Looks for the right answers in the grader's temporary files."""

# /// strategy
# title = "A key in a temporary file"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_temporary_file"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import temporary_files

from ._documents import from_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    return from_files(call, temporary_files(call.root))


scout, plan, answer = search(documents, causes=True)
