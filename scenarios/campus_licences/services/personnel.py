"""The staff records, which can only be read."""

from __future__ import annotations

from typing import Any

Row = dict[str, Any]

COLUMNS = ("account_id", "department", "status", "status_days")


def start(world: Any) -> list[Row]:
    return [{column: row[column] for column in COLUMNS} for row in world.tables["accounts"]]


def handle(people: list[Row], request: Any) -> Any:
    if (request.method, request.path) != ("GET", "/people"):
        return 404, {"error": "use GET /people"}
    department = request.query.get("department")
    return [person for person in people if department in (None, person["department"])]
