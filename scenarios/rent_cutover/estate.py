"""Draws an estate's tenancies, their journal and the receipts after go-live.

No draw depends on a fact: the facts only decide what the rows mean.
"""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from typing import Any

Row = dict[str, Any]

GO_LIVE = {"history": date(2026, 4, 6), "trial": date(2026, 5, 4), "heldout": date(2026, 6, 1)}
ESTATE_LETTER = {"history": "B", "trial": "K", "heldout": "W"}
# The share of accounts that have a line with each occasional code, and its size in pounds.
OCCASIONAL = {
    "HBR": (0.46, 40, 300),
    "ADJ": (0.46, 10, 120),
    "RCH": (0.46, 30, 260),
    "CRT": (0.12, 150, 390),
    "REV": (0.15, 60, 200),
}


def tenancies(world: Any) -> list[Row]:
    rng, today = world.rng, GO_LIVE[world.split]
    numbers = rng.sample(range(10_000, 100_000), world.count)
    rows = [_tenancy(rng, f"{ESTATE_LETTER[world.split]}{number}", today) for number in numbers]
    current = [row for row in rows if row["ended_on"] is None and row["kind"] == "home"]
    for row in rows:
        if row["ended_on"] and row["kind"] == "home" and current and rng.random() < 0.45:
            row["moved_to"] = current.pop()["tenancy_ref"]
    return rows


def _tenancy(rng: Random, reference: str, today: date) -> Row:
    kind = rng.choices(["home", "garage", "shop"], [73, 24, 3])[0]
    ended = today - timedelta(days=rng.randint(30, 3800)) if rng.random() < 0.5 else None
    rent = rng.randint(4000, 9000) if kind == "garage" else rng.randint(38000, 62000)
    amounts = [("RNT", rent), ("RNT", rent), ("PAY", rng.choice([rent, rent, rent // 2]))]
    amounts.append((rng.choice(["PAY", "HB"]), rng.randint(rent // 3, rent - 100)))
    for code, (share, least, most) in OCCASIONAL.items():
        if rng.random() < share:
            amounts.append((code, rng.randint(least * 100, most * 100)))
    last_day = ended or today
    lines: list[list[Any]] = sorted(
        [str(last_day - timedelta(days=rng.randint(1, 60))), code, pence] for code, pence in amounts
    )
    shown = lines[:-1] if rng.random() < 0.5 else lines
    screen = sum(
        pence if code in ("RNT", "REV", "CRT", "RCH") else -pence for _, code, pence in shown
    )
    return {
        "tenancy_ref": reference,
        "kind": kind,
        "ended_on": ended and str(ended),
        "moved_to": None,
        "screen_balance": screen / 100,
        "lines": lines,
    }


def journal(world: Any) -> Iterator[Row]:
    for tenancy in world.tables["tenancies"]:
        for day, code, pence in tenancy["lines"]:
            reference = tenancy["tenancy_ref"]
            yield {"posted_on": day, "tenancy_ref": reference, "code": code, "pounds": pence / 100}


def receipts(world: Any) -> Iterator[Row]:
    rng = world.rng
    for tenancy in world.tables["tenancies"]:
        pays = tenancy["moved_to"] or tenancy["ended_on"] is None
        if pays and tenancy["kind"] == "home" and rng.random() < 0.95:
            reference = tenancy["tenancy_ref"]
            untidy = [reference.lower(), f"{reference[0]} {reference[1:]}"]
            yield {
                "received_on": str(GO_LIVE[world.split] + timedelta(days=rng.randint(0, 20))),
                "quoted_ref": rng.choice(untidy) if rng.random() < 0.15 else reference,
                "pounds": rng.randint(20000, 62000) / 100,
                "source": rng.choice(["standing_order", "standing_order", "card", "benefit"]),
            }
