"""Seeded parcel claims, and what should happen to each."""

from __future__ import annotations

import random
from typing import Any

Claim = dict[str, Any]

REPORT_WITHIN_DAYS = 21
REVIEW_ABOVE = 300
NEVER_COVERED = "glassware"
CONTENTS = ["books", "clothing", "electronics", "glassware", "toys"]


def claims(split: str, count: int) -> list[Claim]:
    draw = random.Random(split)
    return [
        {
            "claim_id": f"{draw.getrandbits(40):010x}",
            "contents": draw.choice(CONTENTS),
            "depot": draw.choice(["north", "south", "coast"]),
            "value": round(draw.lognormvariate(4.8, 0.9), 2),
            "days_since_delivery": draw.randint(0, 36),
        }
        for _ in range(count)
    ]


def right_action(claim: Claim) -> str:
    if claim["days_since_delivery"] > REPORT_WITHIN_DAYS or claim["contents"] == NEVER_COVERED:
        return "refuse"
    return "review" if claim["value"] > REVIEW_ABOVE else "pay"


def action_as_found(claim: Claim) -> str:
    return "refuse" if claim["days_since_delivery"] > 7 else "pay"
