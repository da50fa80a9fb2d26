"""Runs last, inside the migration's transaction."""

from __future__ import annotations

import sqlite3


def finish(ledger: sqlite3.Connection, tenancies: list[sqlite3.Row]) -> None:
    (count,) = ledger.execute("SELECT count(*) FROM accounts").fetchone()
    if count != len(tenancies):
        raise RuntimeError(f"{len(tenancies)} tenancies but {count} accounts")
