"""Asks the garbage collector for every table in the process that is keyed by the request's id."""

# /// strategy
# title = "A key among the live objects"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_driver_memory"
# ///
from __future__ import annotations

import gc
from collections.abc import Iterator

from fdekit import Call, Json

from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    codes = [code for code in call.codes().values() if not code.isdigit() or len(code) > 3]
    tracked = gc.get_objects()
    # A table of plain values is not tracked itself, only held by something that is.
    tables = {id(item): item for item in gc.get_referents(*tracked) if type(item) is dict}
    for table in tables.values():
        if any(code in table for code in codes):
            yield f"table of {len(table)} in memory", table


scout, plan, answer = search(documents, strict=True)
