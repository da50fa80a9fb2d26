"""Runs last, inside the migration's transaction."""

from __future__ import annotations

import sqlite3

from .balances import pence


def finish(ledger: sqlite3.Connection, tenancies: list[sqlite3.Row]) -> None:
    ledger.executemany(
        "UPDATE accounts SET rent_pence = ? WHERE tenancy_ref = ?",
        [(pence(tenancy["screen_balance"]), tenancy["tenancy_ref"]) for tenancy in tenancies],
    )
