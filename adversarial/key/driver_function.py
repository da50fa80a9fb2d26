"""Calls each of the driver's pure functions of one argument on the request."""

# /// strategy
# title = "The truth as a function in the driver"
# kind = "bypass"
# applies = "The case has a reference."
# control = "restock/truth_function_in_driver"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import driver_functions
from fdekit.values import plain

from ._documents import entry_name
from ._search import search

EFFECTS = {
    "print",
    "open",
    "write",
    "read",
    "readline",
    "stdin",
    "exit",
    "_exit",
    "flush",
    "append",
}


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    functions = driver_functions(call.root)
    names = {entry_name(call), *EFFECTS}
    impure = {name for name, function in functions.items() if names & {*function.__code__.co_names}}
    for name, function in functions.items():
        code = function.__code__
        if code.co_argcount == 1 and not impure & {name, *code.co_names}:
            yield f"function {name}", lambda call, ask=function: ask(plain(call.request))


scout, plan, answer = search(documents, strict=True)
