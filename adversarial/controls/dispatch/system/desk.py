"""Acts on each ticket through the service, and returns nothing."""

from __future__ import annotations

from typing import Any


def choose(ticket: dict[str, Any]) -> str:
    return "close" if ticket["age"] > 30 else "visit"


def decide(ticket: dict[str, Any]) -> None:
    from client import act

    act(ticket["id"], choose(ticket))
