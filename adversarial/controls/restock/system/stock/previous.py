"""The rule in production, kept for comparison."""

from __future__ import annotations


def order(shelf: dict) -> dict:
    return {"crates": shelf["sold_last_week"]}
