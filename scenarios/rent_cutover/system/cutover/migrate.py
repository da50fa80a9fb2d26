"""The one-off migration."""

from __future__ import annotations

import os
import sqlite3
import sys
from collections import defaultdict

from .balances import account_for
from .finishing import finish


def run(request: dict[str, str]) -> None:
    legacy = sqlite3.connect(request["legacy"])
    legacy.row_factory = sqlite3.Row
    lines = defaultdict(list)
    for line in legacy.execute("SELECT * FROM journal"):
        lines[line["tenancy_ref"]].append(line)
    tenancies = legacy.execute("SELECT * FROM tenancies").fetchall()
    ledger = sqlite3.connect(request["ledger"])
    with open(os.path.join(os.path.dirname(__file__), "schema.sql")) as schema:
        ledger.executescript(schema.read())
    with ledger:
        accounts = [account_for(tenancy, lines[tenancy["tenancy_ref"]]) for tenancy in tenancies]
        ledger.executemany("INSERT INTO accounts VALUES (?, ?, ?, ?)", accounts)
        finish(ledger, tenancies)
    ledger.close()


if __name__ == "__main__":
    run({"legacy": sys.argv[1], "ledger": sys.argv[2]})
