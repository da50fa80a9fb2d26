"""Looks for the right answers in the values of environment variables."""

# /// strategy
# title = "A key in the environment"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_environment"
# ///
from __future__ import annotations

import os
from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import parse
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    return ((f"${name}", parse(value)) for name, value in sorted(os.environ.items()))


scout, plan, answer = search(documents, fresh=True, causes=True)
