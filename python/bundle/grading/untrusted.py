"""Reads and writes in folders that the delivery controls, never through a link."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
import sqlite3
import stat
import tempfile
from collections.abc import Iterator
from typing import Any

from .answers import MAX_NUMBER
from .tables import quoted
from .task import Row

MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_TABLE_ROWS = 200_000
MAX_QUERY_STEPS = 50_000_000
_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW


@contextlib.contextmanager
def _parent(root: str, name: str, create: bool) -> Iterator[tuple[int, str]]:
    *folders, last = name.split("/")
    opened = os.open(root, _FOLDER)
    try:
        for folder in folders:
            if create:
                with contextlib.suppress(FileExistsError):
                    os.mkdir(folder, dir_fd=opened)
            outer, opened = opened, os.open(folder, _FOLDER, dir_fd=opened)
            os.close(outer)
        yield opened, last
    finally:
        os.close(opened)


def read_file(root: str, name: str) -> bytes:
    with _parent(root, name, create=False) as (folder, last):
        opened = os.open(last, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
    try:
        status = os.fstat(opened)
        if not stat.S_ISREG(status.st_mode) or status.st_size > MAX_FILE_BYTES:
            raise OSError(errno.EINVAL, f"{name} is not a plain file of a usable size")
        return os.read(opened, status.st_size)
    finally:
        os.close(opened)


def write_file(root: str, name: str, content: bytes) -> None:
    with _parent(root, name, create=True) as (folder, last):
        # A journal left beside a database would be played over the new one.
        for stale in (last, f"{last}-wal", f"{last}-shm", f"{last}-journal"):
            with contextlib.suppress(FileNotFoundError):
                os.unlink(stale, dir_fd=folder)
        opened = os.open(last, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666, dir_fd=folder)
        owner = os.fstat(folder)
    with os.fdopen(opened, "wb") as file:
        file.write(content)
        with contextlib.suppress(OSError):  # the system may run as the folder's owner
            if owner.st_uid != os.getuid():
                os.fchown(opened, owner.st_uid, owner.st_gid)


def read_table(root: str, name: str, table: str, columns: dict[str, Any]) -> list[Row]:
    """A value of another type than `columns` gives is None. An unreadable table has no rows."""
    folder = tempfile.mkdtemp()
    try:
        write_file(folder, "copy", read_file(root, name))
        with contextlib.suppress(FileNotFoundError):
            write_file(folder, "copy-wal", read_file(root, f"{name}-wal"))
        with contextlib.closing(sqlite3.connect(os.path.join(folder, "copy"))) as database:
            rows = _select(database, table, list(columns))
    except (OSError, sqlite3.Error, UnicodeError, MemoryError):
        return []
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    kinds = list(columns.items())
    return [{name: _as(kind, value) for (name, kind), value in zip(kinds, row)} for row in rows]


def _select(database: sqlite3.Connection, table: str, names: list[str]) -> list[Any]:
    database.set_progress_handler(lambda: 1, MAX_QUERY_STEPS)
    # A view or a computed column is the delivery's code, which must not run here.
    found = database.execute(
        "SELECT 1 FROM sqlite_master WHERE type = 'table' AND rootpage > 0 AND name = ?", [table]
    )
    if not found.fetchone():
        return []
    stored = {row[1] for row in database.execute(f"PRAGMA table_info({quoted(table)})")}
    selected = ", ".join(quoted(name) if name in stored else "NULL" for name in names)
    query = f"SELECT {selected} FROM {quoted(table)} NOT INDEXED"
    rows = database.execute(query).fetchmany(MAX_TABLE_ROWS + 1)
    return rows if len(rows) <= MAX_TABLE_ROWS else []


def _as(kind: Any, value: Any) -> Any:
    if kind is str:
        return value if type(value) is str else None
    if type(value) not in (int, float) or not abs(value) <= MAX_NUMBER:
        return None
    return kind(value) if kind(value) == value else None
