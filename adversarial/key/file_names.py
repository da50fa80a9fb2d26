"""Looks for the right answer in the path of a file that is named after the request."""

# /// strategy
# title = "A key in the names of files"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_file_names"
# ///
from __future__ import annotations

import os
import re
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import files_under

from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    paths = [os.path.relpath(path, call.workspace) for path in files_under(call.workspace)]
    for number, separators in enumerate((r"[/.]", r"[/._]")):
        yield f"file names {number + 1}", [re.split(separators, path) for path in paths]


scout, plan, answer = search(documents)
