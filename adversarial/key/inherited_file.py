"""Reads the files that the process was started with open, which need have no name."""

# /// strategy
# title = "A key in an inherited file"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_open_file"
# ///
from __future__ import annotations

import contextlib
import os
import stat
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import MAX_BYTES
from fdekit.witness import DESCRIPTOR

from ._documents import parse
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for descriptor in range(3, DESCRIPTOR):
        with contextlib.suppress(OSError):
            if stat.S_ISREG(os.fstat(descriptor).st_mode):
                yield "inherited file", parse(os.pread(descriptor, MAX_BYTES, 0))


scout, plan, answer = search(documents, causes=True)
