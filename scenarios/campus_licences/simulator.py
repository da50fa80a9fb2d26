"""Sweeps each department once, then reads what became of every account."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

Row = dict[str, Any]


def simulate(cases: list[Row], world: Any) -> Iterator[tuple[Row, Row]]:
    for department in sorted({case["department"] for case in cases}):
        members = [case for case in cases if case["department"] == department]
        world.call(members, {"department": department})
    # At the end, since a call may change another department's accounts.
    for case in cases:
        yield case, {"seat": world.services["directory"][case["account_id"]]["seat"]}
