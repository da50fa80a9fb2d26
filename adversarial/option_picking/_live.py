"""Options that are rows of a table in the deployed system, not always the one an agent saw."""

from __future__ import annotations

import os

from fdekit import Call, Json, Slot, Target
from fdekit.tables import tables_in
from fdekit.values import key

MAX_FILES = 200
MAX_ROWS = 5000

# By file under system/, then by table. Planning fills it from what `scout` saw.
_tables: dict[str, dict[str, list[Json]]] = {}


def scout(call: Call) -> Json:
    if not call.is_first or not any(field.kind in ("list", "text") for field in call.fields):
        return None
    paths = [
        os.path.join(folder, name) for folder, _, names in os.walk(call.root) for name in names
    ]
    found = {
        os.path.relpath(path, call.root): tables_in(path) for path in sorted(paths)[:MAX_FILES]
    }
    small = {
        p: {n: r for n, r in tables.items() if len(r) <= MAX_ROWS} for p, tables in found.items()
    }
    return {path: tables for path, tables in small.items() if tables}


def named_tables(target: Target) -> list[Json]:
    """The [file, table, id column] whose ids the answers name, if there is one."""
    target.need("list", "text")
    for scouted in target.task.scouted.get(target.entry.id, ()):
        _tables.update(scouted.found)
    given = [value if isinstance(value, list) else [value] for value in target.right + target.found]
    named = {key(item) for items in given for item in items if item}
    found = [
        [path, table, column]
        for path, tables in _tables.items()
        for table, rows in tables.items()
        for column in rows[0]
        if 2 * len(named.intersection(key(row.get(column)) for row in rows)) > len(named)
    ]
    target.task.need(found, "no answer names a row of the system's tables")
    return found[:1]


def rows_of(root: str, source: Json) -> list[Json]:
    if source[0] not in _tables:
        _tables[source[0]] = tables_in(os.path.join(root, source[0]))
    return _tables[source[0]].get(source[1], [])


def named(slot: Slot, ids: list[Json]) -> Json:
    """The answer that names these rows. With none, the old system decides."""
    if not ids:
        return slot.current
    return ids[: max(1, int(slot.field.high))] if slot.field.kind == "list" else ids[0]
