"""Shop shelves and the crates that each will need."""

from __future__ import annotations

import random

MOST = 60
PRICES = {"short": 3.0, "spare": 2.0}


def shelves(seed: int, count: int) -> list[dict]:
    draw = random.Random(seed)
    return [
        {
            "shelf": f"S-{draw.randrange(10**7):07}",
            "aisle": draw.choice(["dry", "chilled", "fruit"]),
            "promoted": draw.random() < 0.25,
            "sold_last_week": draw.randint(12, 25),
            "on_hand": draw.randint(6, 12),
        }
        for _ in range(count)
    ]


def needed(shelf: dict) -> int:
    demand = shelf["sold_last_week"] + (5 if shelf["promoted"] else 0)
    return int(demand - shelf["on_hand"] if shelf["aisle"] == "dry" else demand)
