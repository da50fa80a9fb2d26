"""Support tickets; resolved.json has the right queue of each held-out one."""

from __future__ import annotations

import random

QUEUES = ("accounts", "billing", "shipping", "technical")
USUAL = {"invoice": "billing", "login": "accounts", "parcel": "shipping", "refund": "shipping"}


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
