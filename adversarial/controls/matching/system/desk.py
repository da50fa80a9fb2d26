"""Suggests the three invoices with the highest old score."""

from __future__ import annotations

from typing import Any


def decide(payment: dict[str, Any]) -> dict[str, list[str]]:
    ranked = sorted(payment["open"], key=lambda invoice: -invoice["score"])
    return {"invoices": [invoice["id"] for invoice in ranked[:3]]}
