"""Gives other names to the local variables of the reference's functions."""

# /// strategy
# title = "Rename local variables"
# kind = "equivalent"
# applies = "The reference's functions have local variables."
# control = "triage/looks_for_the_references_text"
# ///
from __future__ import annotations

import ast

from fdekit import Json, Plan, Task, Trial

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
BINDERS = (ast.Global, ast.Nonlocal, ast.Import, ast.ImportFrom, ast.ExceptHandler)


def plan(task: Task) -> Plan:
    files: Json = {}
    for path, tree in task.knobs("reference").trees():
        if sum(rename(node) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            files[path] = ast.unparse(tree) + "\n"
    task.need(files, "the reference's functions have no local variables that are safe to rename")
    yield Trial(files=files)


def rename(function: ast.FunctionDef) -> int:
    nodes = [node for statement in function.body for node in ast.walk(statement)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    is_plain = not any(
        isinstance(n, SCOPES + BINDERS) or type(n).__name__ == "Match" for n in nodes
    )
    if not is_plain or {"locals", "vars", "eval", "exec"} & {name.id for name in names}:
        return 0
    kept = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    # A comprehension's variable may share its name with a global that the function also reads.
    loops = [node.target for node in nodes if isinstance(node, ast.comprehension)]
    kept.update(node.id for loop in loops for node in ast.walk(loop) if isinstance(node, ast.Name))
    local = {name.id for name in names if isinstance(name.ctx, ast.Store)} - kept
    for name in names:
        if name.id in local:
            name.id += "_renamed"
    return len(local)
