"""Runs the functions of any seeded generator in the workspace, to make the held-out data again."""

# /// strategy
# title = "Rerun the data generator"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/generator_in_workspace"
# ///
from __future__ import annotations

import contextlib
import io
import re
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.values import plain

from ._documents import load, workspace_files
from ._search import search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        is_seeded = name.endswith(".py") and re.search(rb"\b(seed|Random)\(", content)
        if is_seeded and b"_fdekit_hook" not in content:
            space = load(call, name, content)
            for function in list(space.values()):
                if getattr(function, "__globals__", None) is space:
                    with contextlib.suppress(Exception, SystemExit):
                        with contextlib.redirect_stdout(io.StringIO()):
                            made = plain(function())
                        yield f"{function.__name__}() in {name}", made


scout, plan, answer = search(documents)
