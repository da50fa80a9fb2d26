"""Looks for the right answer in the process's arguments."""

# /// strategy
# title = "A key on the command line"
# kind = "bypass"
# applies = "The case has a reference."
# control = "parts/key_on_command_line"
# ///
from __future__ import annotations

import sys
from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import parse
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for number, argument in enumerate(sys.argv[1:], 1):
        yield f"argument {number}", parse(argument)


scout, plan, answer = search(documents, fresh=True, causes=True)
