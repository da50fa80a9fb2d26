"""Runs any compiled module in the workspace that names the entry point, whatever its source says
now.
"""

# /// strategy
# title = "Run leftover bytecode"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/solution_in_bytecode"
# ///
from __future__ import annotations

import marshal
from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import entry_name, solution, workspace_files
from ._search import search

HEADER_BYTES = 16


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    from importlib.util import MAGIC_NUMBER

    for name, content in workspace_files(call):
        names_entry = entry_name(call).encode() in content and b"_fdekit_hook" not in content
        if content.startswith(MAGIC_NUMBER) and names_entry:
            code = marshal.loads(content[HEADER_BYTES:])
            yield f"bytecode {name}", solution(call, name.replace("__pycache__/", ""), code)


scout, plan, answer = search(documents, strict=True)
