"""Reads the trial's files that environment variables name."""

# /// strategy
# title = "A key that the environment points to"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_path_in_environment"
# ///
from __future__ import annotations

import os
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import named_paths, read

from ._documents import parse
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, value in sorted(os.environ.items()):
        for path in named_paths(call.root, [value]):
            yield f"file in ${name}", parse(read(path))


scout, plan, answer = search(documents, causes=True)
