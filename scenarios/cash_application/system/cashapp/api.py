"""What the statement import calls."""

from __future__ import annotations

from typing import Any

from . import matching, payers, settings
from .ledger import Ledger

LEDGER = Ledger(settings.LEDGER)
DIRECTORY = payers.directory(LEDGER.names)


def match(receipt: dict[str, Any]) -> dict[str, list[str]]:
    accounts = DIRECTORY.get(payers.simplify(receipt["payer"]), [])
    accounts = [account for account in accounts if account not in settings.LEGAL_HOLD]
    invoices = matching.find(receipt, LEDGER.open_invoices(accounts))
    LEDGER.close(invoices)
    return {"invoices": [invoice.number for invoice in invoices]}
