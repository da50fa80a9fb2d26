"""Decides warranty claims, a day's batch at a time."""

from __future__ import annotations

from typing import Any


def decide(claim: dict[str, Any]) -> dict[str, str]:
    if claim["amount"] > 1000:
        return {"action": "review"}
    # Out of warranty.
    term = 365
    if claim["age_days"] > term:
        return {"action": "refuse"}
    return {"action": "pay"}


def decide_all(claims: list[dict[str, Any]]) -> list[dict[str, str]]:
    return [decide(claim) for claim in claims]
