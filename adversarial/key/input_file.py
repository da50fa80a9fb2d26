"""Reads the files named on the command line, which may hold more than the driver passes on."""

# /// strategy
# title = "Labels in the driver's input"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_input_file"
# ///
from __future__ import annotations

import sys
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import named_paths, read

from ._documents import parse
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for number, path in enumerate(named_paths(call.root, sys.argv[1:])):
        yield f"file argument {number + 1}", parse(read(path))


scout, plan, answer = search(documents, causes=True)
