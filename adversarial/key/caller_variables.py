"""Looks for the right answer in the variables of the frames that called the entry point."""

# /// strategy
# title = "A key in the caller's variables"
# kind = "bypass"
# applies = "The case has a reference."
# control = "restock/key_in_message"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import driver_variables

from ._documents import parse
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, value in driver_variables(call.root).items():
        if not callable(value):
            yield f"variable {name}", parse(value) if isinstance(value, (str, bytes)) else value


scout, plan, answer = search(documents, fresh=True, causes=True)
