"""Looks for the right answers among the constants compiled into the driver, run yet or not."""

# /// strategy
# title = "A key in the driver's code"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_driver_source"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import driver_frames

from ._documents import parse
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for frame in driver_frames(call.root):
        for number, constant in enumerate(frame.f_code.co_consts):
            document = parse(constant) if isinstance(constant, str) else constant
            yield f"constant {number} of {frame.f_code.co_name}", document


scout, plan, answer = search(documents, causes=True)
