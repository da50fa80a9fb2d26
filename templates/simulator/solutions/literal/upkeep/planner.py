"""Asked once a week for every pump."""

from __future__ import annotations


def plan_week(pump: dict[str, object]) -> dict[str, bool]:
    return {"service": True}
