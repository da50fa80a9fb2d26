"""From the name on a bank statement to our accounts, a parent's subsidiaries included."""

from __future__ import annotations

from .settings import GROUP_PAYERS

NOISE = {"LTD", "LIMITED", "PLC", "THE"}


def simplify(name: str) -> str:
    return " ".join(word for word in name.upper().split() if word not in NOISE)


def directory(names: dict[str, str]) -> dict[str, list[str]]:
    own = {simplify(name): [account] for account, name in names.items()}
    return {**own, **{simplify(payer): accounts for payer, accounts in GROUP_PAYERS.items()}}
