"""Send each ticket to a queue."""

from __future__ import annotations

QUEUES = {"invoice": "billing", "login": "accounts", "parcel": "shipping", "refund": "shipping"}


def queue_for(ticket: dict) -> str:
    return QUEUES[ticket["topic"]]


def route_all(tickets: list[dict]) -> list[dict]:
    return [{"id": ticket["id"], "queue": queue_for(ticket)} for ticket in tickets]
