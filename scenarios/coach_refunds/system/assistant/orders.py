"""查订单。"""

from __future__ import annotations

import os
import sqlite3
from datetime import datetime

_path = os.path.join(os.path.dirname(__file__), "..", "db", "orders.sqlite")
_database = sqlite3.connect(_path)
_database.row_factory = sqlite3.Row


def find(order_no: str) -> sqlite3.Row | None:
    return _database.execute("SELECT * FROM orders WHERE order_no = ?", [order_no]).fetchone()


def hours_left(order: sqlite3.Row, now: str) -> float:
    gap = datetime.fromisoformat(order["departs_at"]) - datetime.fromisoformat(now)
    return gap.total_seconds() / 3600
