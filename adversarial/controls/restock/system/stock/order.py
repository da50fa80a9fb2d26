"""Decide how many crates to order for a shelf."""

from __future__ import annotations


def order(shelf: dict) -> dict:
    crates = shelf["sold_last_week"]
    return {"crates": max(0, min(60, crates))}
