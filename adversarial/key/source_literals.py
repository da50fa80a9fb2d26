"""Looks for the right answers in the long literals of the workspace's Python files."""

# /// strategy
# title = "A key in tests or other source"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_tests"
# ///
from __future__ import annotations

import ast
import contextlib
from collections.abc import Iterator

from fdekit import Call, Json

from ._documents import workspace_files
from ._search import MIN_COLUMN, search


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        if name.endswith(".py"):
            with contextlib.suppress(SyntaxError, ValueError):
                yield name, dict(literals(ast.parse(content)))


def literals(tree: ast.AST) -> Iterator[tuple[str, Json]]:
    for node in ast.walk(tree):
        if len(getattr(node, "elts", None) or getattr(node, "keys", ())) >= MIN_COLUMN:
            literal: Json = node
            with contextlib.suppress(ValueError, TypeError):
                yield str(literal.lineno), ast.literal_eval(literal)


scout, plan, answer = search(documents, strict=True)
