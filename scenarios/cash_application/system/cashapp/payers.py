"""From the name on a bank statement to our accounts."""

from __future__ import annotations

NOISE = ("LTD", "LIMITED", "PLC", "THE")


def simplify(name: str) -> str:
    return " ".join(word for word in name.upper().split() if word not in NOISE)


def directory(names: dict[str, str]) -> dict[str, list[str]]:
    """The accounts that each simplified name may be paying for."""
    return {simplify(name): [account] for account, name in names.items()}
