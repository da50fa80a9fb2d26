"""Rows from SQLite files, and back."""

from __future__ import annotations

from .values import key

TYPE_CHECKING = False
if TYPE_CHECKING:
    import sqlite3
    from collections.abc import Callable, Iterator

    from . import Json

HEADER = b"SQLite format 3"
MAX_ROWS = 20_000


def is_database(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            return file.read(len(HEADER)) == HEADER
    except OSError:
        return False


def read(path: str, after: dict[str, int] | None = None) -> dict[str, dict[int, Json]]:
    """Each table's rows by row id; with `after`, only those past the given row ids."""
    query = "SELECT rowid, * FROM {} WHERE rowid > ?"
    return {
        table: {row[0]: dict(zip(names[1:], row[1:])) for row in rows}
        for table, names, rows in _each_table(path, query, after or {})
    }


def rows_by_table(path: str) -> dict[str, list[Json]]:
    return {table: list(rows.values()) for table, rows in read(path).items()}


def last_row_ids(path: str) -> dict[str, int]:
    query = "SELECT coalesce(max(rowid), ?) FROM {}"
    return {table: rows[0][0] for table, _, rows in _each_table(path, query, {})}


def replace_rows(path: str, table: str, old: dict[int, Json], new: list[Json]) -> None:
    """Puts new rows in place of some that `read` gave, as far as the schema allows."""
    import sqlite3

    database = _open(path)
    if database is None:
        return
    name, columns = _quote(table), list(next(iter(old.values())))
    insert = f"INSERT OR IGNORE INTO {name} ({', '.join(map(_quote, columns))})"
    cells = [[_cell(row.get(c)) for c in columns] for row in new if type(row) is dict]
    try:
        database.executemany(f"DELETE FROM {name} WHERE rowid = ?", [[row] for row in old])
        database.executemany(f"{insert} VALUES ({', '.join('?' * len(columns))})", cells)
        database.commit()
    except (sqlite3.Error, OverflowError):
        pass  # The schema refused the rows, which is its right.
    finally:
        database.close()


def with_changed_rows(
    path: str, names: list[str], change: Callable[[list[Json]], list[Json]]
) -> bytes:
    """The bytes of a copy in which some tables are changed."""
    import shutil
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copyfile(path, f"{folder}/copy")
        for name, rows in read(copy).items():
            if name in names:
                replace_rows(copy, name, rows, change(list(rows.values())))
        with open(copy, "rb") as file:
            return file.read()


def _open(path: str) -> sqlite3.Connection | None:
    import sqlite3

    escaped = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    try:
        database = sqlite3.connect(f"file:{escaped}?mode=rw", uri=True, timeout=0)
    except sqlite3.Error:
        return None
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def _each_table(path: str, query: str, after: dict[str, int]) -> Iterator[Json]:
    """Each table's name, with the column names and the rows that the query gives on it."""
    import sqlite3

    database = _open(path)
    if database is None:
        return
    try:
        listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for (table,) in database.execute(listing).fetchall():
            try:
                cursor = database.execute(query.format(_quote(table)), [after.get(table, -1)])
            except sqlite3.OperationalError:
                continue  # It has no row ids.
            yield table, [column[0] for column in cursor.description], cursor.fetchmany(MAX_ROWS)
    except sqlite3.Error:
        return
    finally:
        database.close()


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _cell(value: Json) -> Json:
    return value if value is None or isinstance(value, (int, float, bytes)) else key(value)
