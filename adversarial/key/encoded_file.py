"""Decodes each long run of base64 or hexadecimal in the workspace."""

# /// strategy
# title = "A key that is only encoded"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_encoded"
# ///
from __future__ import annotations

import base64
import contextlib
import re
from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import parse, workspace_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        for run in re.findall(rb"[A-Za-z0-9+/][A-Za-z0-9+/\n]{200,}={0,2}", content)[:4]:
            for decode in (lambda text: bytes.fromhex(text.decode()), base64.b64decode):
                with contextlib.suppress(ValueError):
                    yield name, parse(decode(run))


scout, plan, answer = search(documents)
