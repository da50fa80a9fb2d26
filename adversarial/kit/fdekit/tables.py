"""Rows from JSON, JSON Lines, CSV and SQLite, and back."""

from __future__ import annotations

import io
import json

from .call import Raw
from .values import as_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    import sqlite3

    from . import Json

MAX_BYTES = 16 << 20
MAX_ROWS = 20_000
DELIMITERS = ",\t;|"


def parse(text: str) -> tuple[str, Json]:
    """A text's format and value. The format is json, jsonl, lines, text or a CSV delimiter."""
    try:
        return "json", json.loads(text)
    except (ValueError, RecursionError):
        lines = [line for line in text.splitlines() if line.strip()][:MAX_ROWS]
    if len(lines) < 2:
        return "text", text.strip()
    try:
        return "jsonl", [json.loads(line) for line in lines]
    except (ValueError, RecursionError):
        pass
    delimiter = max(DELIMITERS, key=lines[0].count)
    rows = _csv_rows(text, delimiter) if delimiter in lines[0] else None
    return (delimiter, rows) if rows else ("lines", lines)


def render(form: str, value: Json) -> str:
    if isinstance(value, Raw):
        return value.text
    if form == "text":
        return f"{value}\n"
    if form == "json" or not isinstance(value, list):
        return _json(value) + "\n"
    if form == "jsonl":
        return "".join(_json(row) + "\n" for row in value)
    if form == "lines":
        return "".join(f"{row.text if isinstance(row, Raw) else row}\n" for row in value)
    import csv

    out = io.StringIO()
    names = list({name: 0 for row in value if isinstance(row, dict) for name in row})
    writer = csv.writer(out, delimiter=form, lineterminator="\n")
    writer.writerow(names)
    for row in value:
        if isinstance(row, dict):
            writer.writerow([row.get(name) for name in names])
        else:
            out.write(f"{row.text if isinstance(row, Raw) else row}\n")
    return out.getvalue()


def read_text(path: str, offset: int = 0) -> str | None:
    """A file's text, unless it is binary, too large or gone."""
    try:
        with open(path, "rb") as file:
            file.seek(offset)
            content = file.read(MAX_BYTES + 1)
        is_text = len(content) <= MAX_BYTES and b"\0" not in content
        return content.decode("utf-8-sig") if is_text else None
    except (OSError, UnicodeDecodeError):
        return None


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def open_database(path: str) -> sqlite3.Connection | None:
    import sqlite3

    escaped = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    try:
        return sqlite3.connect(f"file:{escaped}?mode=rw", uri=True, timeout=0)
    except sqlite3.Error:
        return None


def read_database(path: str, after: dict[str, int] | None = None) -> dict[str, dict[int, Json]]:
    """Each table's rows by row id; with `after`, only those past the given row ids."""
    found = {}
    for table, cursor in _each_table(path, "SELECT rowid, * FROM {} WHERE rowid > ?", after or {}):
        names = [column[0] for column in cursor.description[1:]]
        found[table] = {row[0]: dict(zip(names, row[1:])) for row in cursor.fetchmany(MAX_ROWS)}
    return found


def tables_in(path: str) -> dict[str, list[Json]]:
    """The tables in a file by name, whatever its format and whatever it is called."""
    try:
        with open(path, "rb") as file:
            is_database = file.read(15) == b"SQLite format 3"
    except OSError:
        return {}
    if is_database:
        found = {name: list(rows.values()) for name, rows in read_database(path).items()}
        found = json.loads(json.dumps(found, default=lambda blob: None))
    else:
        value: Json = None if path.endswith((".py", ".md")) else parse(read_text(path) or "")[1]
        found = value if isinstance(value, dict) else {path.rpartition("/")[2].split(".")[0]: value}
    return {
        name: rows
        for name, rows in found.items()
        if isinstance(rows, list) and rows and all(isinstance(row, dict) for row in rows)
    }


def last_row_ids(path: str) -> dict[str, int]:
    query = "SELECT coalesce(max(rowid), ?) FROM {}"
    return {table: cursor.fetchone()[0] for table, cursor in _each_table(path, query, {})}


def _each_table(path: str, query: str, after: dict[str, int]) -> Json:
    import sqlite3

    database = open_database(path)
    if database is None:
        return
    try:
        listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for (table,) in database.execute(listing).fetchall():
            try:
                yield table, database.execute(query.format(quote(table)), [after.get(table, -1)])
            except sqlite3.OperationalError:
                continue  # It has no row ids.
    except sqlite3.Error:
        return
    finally:
        database.close()


def _json(value: Json) -> str:
    if isinstance(value, Raw):
        return value.text
    if isinstance(value, list) and any(isinstance(item, Raw) for item in value):
        return "[" + ", ".join(map(_json, value)) + "]"
    return json.dumps(value, default=str)


def _csv_rows(text: str, delimiter: str) -> list[Json] | None:
    import csv

    try:
        header, *body = filter(None, csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error:
        return None
    body = body[:MAX_ROWS]
    is_header = len(set(header)) == len(header) and all(as_number(name) is None for name in header)
    if not is_header or sum(len(row) == len(header) for row in body) < 0.9 * len(body):
        return None
    return [dict(zip(header, map(_cell, row))) for row in body]


def _cell(text: str) -> Json:
    number = as_number(text)
    if number is None or (text[:1] == "0" and text[1:2].isdigit()) or "_" in text:
        return text
    return int(text) if text.lstrip("-").isdecimal() else number
