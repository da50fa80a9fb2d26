"""Acts on each ticket through the service, and returns nothing."""

from __future__ import annotations

from typing import Any


def choose(ticket: dict[str, Any]) -> str:
    if ticket["faults"] > 5:
        return "replace"
    return "close" if ticket["age"] > 20 else "visit"


def decide(ticket: dict[str, Any]) -> None:
    from client import act

    act(ticket["id"], choose(ticket))
