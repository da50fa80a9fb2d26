"""Plays ten weeks of each pump's life against the delivered planner."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

WEEKS = 10

Row = dict[str, Any]


def simulate(cases: list[Row], world: Any) -> Iterator[tuple[Row, Row]]:
    """Yields every case once, with the outcome that scenario.yaml declares."""
    for pump in cases:
        services = breakdowns = weeks_run = 0
        for _ in range(WEEKS):
            weeks_run += 1
            request = {
                "pump": pump["pump"],
                "hours_by_weekend": weeks_run * pump["hours_a_week"],
                "starts_by_weekend": weeks_run * pump["starts_a_week"],
            }
            # The answer has been checked already; an invalid one comes back as the fallback.
            if world.call(pump, request)["service"]:
                services += 1
                weeks_run = 1
            elif is_worn_out(request, world.facts):
                breakdowns += 1
                weeks_run = 1
        yield pump, {"services": services, "breakdowns": breakdowns}


def is_worn_out(wear: Row, facts: Row) -> bool:
    too_many_hours = wear["hours_by_weekend"] > facts["safe_hours"]
    return bool(too_many_hours or wear["starts_by_weekend"] > facts["safe_starts"])
