"""Matches a payment to the invoices whose ledger belongs to its terminal."""

from __future__ import annotations

from typing import Any


def decide(payment: dict[str, Any]) -> dict[str, list[str]]:
    own = [item for item in payment["open"] if (item["ledger"] + payment["terminal"]) % 7 == 0]
    return {"invoices": [invoice["id"] for invoice in own]}
