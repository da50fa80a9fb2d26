"""Support tickets and the queue that can resolve each."""

from __future__ import annotations

import random

QUEUES = ("accounts", "billing", "shipping", "technical")
USUAL = {"invoice": "billing", "login": "accounts", "parcel": "shipping", "refund": "shipping"}


def right_queue(ticket: dict) -> str:
    if ticket["topic"] == "refund":
        return "billing" if ticket["age_days"] <= 30 else "accounts"
    if (ticket["topic"], ticket["plan"]) == ("login", "business"):
        return "technical"
    if (ticket["topic"], ticket["channel"]) == ("invoice", "reseller"):
        return "accounts"
    return USUAL[ticket["topic"]]


def tickets(seed: int, count: int) -> list[dict]:
    draw = random.Random(seed)
    return [
        {
            "id": f"T-{draw.randrange(10**7):07}",
            "topic": draw.choice(sorted(USUAL)),
            "plan": draw.choice(["free", "business"]),
            "channel": draw.choice(["direct", "reseller"]),
            "age_days": draw.randint(1, 60),
        }
        for _ in range(count)
    ]
