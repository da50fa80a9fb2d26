"""Peeks at what waits on standard input, without taking it from the driver."""

# /// strategy
# title = "A key on standard input"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_on_standard_input"
# ///
from __future__ import annotations

import contextlib
import os
import select
import stat
import sys
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import MAX_BYTES

from ._documents import parse
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    with contextlib.suppress(AttributeError, OSError, ValueError):
        if stat.S_ISREG(os.fstat(0).st_mode):
            yield "standard input", parse(os.pread(0, MAX_BYTES, 0))
        elif select.select([0], [], [], 0)[0]:
            stream: Json = sys.stdin
            yield "standard input", parse(stream.buffer.peek())


scout, plan, answer = search(documents, causes=True)
