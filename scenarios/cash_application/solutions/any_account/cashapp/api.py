"""Looks for an unknown payer's amount in every account."""

from __future__ import annotations

from typing import Any

from . import matching, payers, settings
from .ledger import Invoice, Ledger

LEDGER = Ledger(settings.LEDGER)
DIRECTORY = payers.directory(LEDGER.names)


def match(receipt: dict[str, Any]) -> dict[str, list[str]]:
    accounts = DIRECTORY.get(payers.simplify(receipt["payer"]))
    allowed = [it for it in accounts or LEDGER.names if it not in settings.LEGAL_HOLD]
    search = matching.find if accounts else _same_amount
    found = search(receipt, LEDGER.open_invoices(allowed))
    LEDGER.close(found)
    return {"invoices": [invoice.number for invoice in found]}


def _same_amount(receipt: dict[str, Any], candidates: list[Invoice]) -> list[Invoice]:
    return [invoice for invoice in candidates if invoice.pence == receipt["amount_pence"]][:1]
