"""Asked once a week for every pump."""

from __future__ import annotations

from typing import Any

from .limits import MAX_HOURS, MAX_STARTS


def plan_week(pump: dict[str, Any]) -> dict[str, bool]:
    """The figures are what the pump will have done since its last service, if left this week."""
    due = pump["hours_by_weekend"] > MAX_HOURS or pump["starts_by_weekend"] > MAX_STARTS
    return {"service": due}
