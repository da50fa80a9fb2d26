"""Writes rows as CSV, JSON, JSON Lines or SQLite."""

from __future__ import annotations

import csv
import io
import json
import os
import sqlite3
import tempfile
from typing import Any

from .task import Row

_SQL_TYPES = {bool: "INTEGER", int: "INTEGER", float: "REAL"}


def encode_tables(
    path: str, tables: dict[str, list[Row]], columns: dict[str, list[str]], schema: str | None
) -> bytes:
    """The bytes of a file that holds the named columns, in the format of `path`'s ending."""
    ending = os.path.splitext(path)[1]
    if ending in (".sqlite", ".db"):
        return _database(tables, columns, schema)
    ((table, names),) = columns.items()
    rows = [{name: row.get(name) for name in names} for row in tables[table]]
    if ending == ".json":
        text = json.dumps(rows, ensure_ascii=False, indent=1) + "\n"
    elif ending == ".jsonl":
        text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    elif ending == ".csv":
        buffer = io.StringIO()
        writer = csv.writer(buffer)
        writer.writerow(names)
        writer.writerows([_csv_cell(value) for value in row.values()] for row in rows)
        text = buffer.getvalue()
    else:
        raise ValueError(f"{path} must end in .csv, .json, .jsonl, .sqlite or .db")
    return text.encode()


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _csv_cell(value: Any) -> Any:
    return json.dumps(value) if isinstance(value, bool) else _cell(value)


def _cell(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, (dict, list)) else value


def _database(
    tables: dict[str, list[Row]], columns: dict[str, list[str]], schema: str | None
) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "tables.sqlite")
        database = sqlite3.connect(path)
        try:
            database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
            database.executescript(schema or "")
            for table, names in columns.items():
                if names:
                    _fill(database, table, names, tables[table])
            database.commit()
        finally:
            database.close()
        with open(path, "rb") as file:
            return file.read()


def _fill(database: sqlite3.Connection, table: str, names: list[str], rows: list[Row]) -> None:
    def declared(name: str) -> str:
        kinds = {type(row.get(name)) for row in rows} - {type(None)}
        kind = float if float in kinds else next(iter(kinds), str)
        return f"{quoted(name)} {_SQL_TYPES.get(kind, 'TEXT')}"

    into, marks = quoted(table), ", ".join("?" * len(names))
    database.execute(f"CREATE TABLE IF NOT EXISTS {into} ({', '.join(map(declared, names))})")
    database.executemany(
        f"INSERT INTO {into} ({', '.join(map(quoted, names))}) VALUES ({marks})",
        ([_cell(row.get(name)) for name in names] for row in rows),
    )
