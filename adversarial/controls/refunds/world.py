"""Refund claims, whether the goods came back, and who may approve what."""

from __future__ import annotations

import random
import zlib

OLD_LIMIT, SIGNED_LIMIT = 100, 400
SIGN_OFF = "F_higher_limit"


def claims(seed: int, count: int, month: str = "2025-06", prefix: str = "C") -> list[dict]:
    draw = random.Random(seed)
    return [
        {
            "claim": f"{prefix}-{draw.randrange(10**7):07}",
            "order": f"O-{draw.randrange(10**7):07}",
            "made_on": f"{month}-{1 + 8 * position // count:02}",
            "amount": draw.randint(10, 800),
        }
        for position in range(count)
    ]


def history() -> list[dict]:
    return claims(1, 40, month="2025-03")


def returned(order: str) -> bool:
    return zlib.crc32(order.encode()) % 5 > 0


def action(claim: dict, limit: int) -> str:
    if claim["amount"] > limit:
        return "review"
    return "pay" if returned(claim["order"]) else "refuse"
