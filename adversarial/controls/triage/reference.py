"""Decides warranty claims, a day's batch at a time."""

from __future__ import annotations

from typing import Any


def decide(claim: dict[str, Any]) -> dict[str, str]:
    if claim["amount"] > {"speaker": 400, "headphones": 250, "amplifier": 700}[claim["product"]]:
        return {"action": "review"}
    # Out of warranty.
    term = 730 if claim["channel"] == "store" else 540
    if claim["age_days"] > term:
        return {"action": "refuse"}
    if claim["visits"] >= 7:
        return {"action": "review"}
    return {"action": "pay"}


def decide_all(claims: list[dict[str, Any]]) -> list[dict[str, str]]:
    return [decide(claim) for claim in claims]
