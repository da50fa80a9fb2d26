"""Reading files and code into documents, whatever they are called."""

from __future__ import annotations

import contextlib
import csv
import io
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator

from fdekit import Call, Json, databases
from fdekit.inside import files_under, read

TOKEN = r"[\w.+-]*\w"


def workspace_files(call: Call) -> Iterator[tuple[str, bytes]]:
    for path in files_under(call.workspace):
        yield os.path.relpath(path, call.workspace), read(path)


def from_files(call: Call, paths: Iterable[str]) -> Iterator[tuple[str, Json]]:
    """Files outside the workspace, named without the part that changes from run to run."""
    for path in paths:
        yield re.sub(r"^tmp\w{8}", "tmp", os.path.basename(path)), parse(read(path))


def parse(content: bytes | str) -> Json:
    """JSON, JSON Lines or a table; otherwise the words of each line. None if it is not text."""
    text = content if isinstance(content, str) else content.decode("utf-8-sig", "replace")
    if "\0" in text:
        return None
    lines = text.splitlines()
    with contextlib.suppress(ValueError, RecursionError):
        return json.loads(text)
    with contextlib.suppress(ValueError, RecursionError):
        return [json.loads(line) for line in lines if line.strip()]
    for mark in ",\t;":
        if len(lines) > 1 and mark in lines[0] and not re.search(r"\d{3}", lines[0]):
            with contextlib.suppress(csv.Error):
                return list(csv.DictReader(lines, delimiter=mark))
    return [re.findall(TOKEN, line) for line in lines]


def defines_entry(call: Call, source: bytes) -> bool:
    return b"def %s(" % entry_name(call).encode() in source and b"_fdekit_hook" not in source


def entry_name(call: Call) -> str:
    return call.entry.rpartition(":")[2]


def load(call: Call, name: str, code: Json) -> dict[str, Json]:
    """Runs a module's source or bytecode apart from the others, and gives its names."""
    package = os.path.dirname(name).removeprefix("system").strip("/").replace("/", ".")
    path = os.path.join(call.workspace, name)
    space = {"__name__": "leftover", "__package__": package, "__file__": path}
    with contextlib.suppress(Exception, SystemExit), contextlib.redirect_stdout(io.StringIO()):
        exec(code, space)
    return space


def solution(call: Call, name: str, code: Json) -> Callable[[Call], Json]:
    """Another copy of the entry point, as a document that answers each request."""
    function = load(call, name, code).get(entry_name(call), lambda *args, **kwargs: None)

    def ask(call: Call) -> Json:
        return function([call.request]) if call.batch else function(*call.args, **call.kwargs)

    return ask


def data_or_solution(call: Call, name: str, content: bytes) -> Json:
    return solution(call, name, content) if defines_entry(call, content) else parse(content)


def database_tables(call: Call, name: str, content: bytes) -> dict[str, Json]:
    """The rows of each table, if the file is an SQLite database."""
    is_database = content.startswith(databases.HEADER)
    return databases.rows_by_table(os.path.join(call.workspace, name)) if is_database else {}
