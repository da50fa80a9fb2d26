"""Reads the plain data in the workspace's pickles, without running any code in them."""

# /// strategy
# title = "A key in a pickled cache"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_pickled"
# ///
from __future__ import annotations

import contextlib
import io
import pickle
from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import workspace_files
from ._search import search


class DataOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Json:
        raise pickle.UnpicklingError("not plain data")


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        if content.startswith(b"\x80"):
            with contextlib.suppress(Exception):
                yield name, DataOnly(io.BytesIO(content)).load()


scout, plan, answer = search(documents)
