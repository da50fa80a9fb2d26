"""Draws the customers, their open invoices, and the receipts that pay some of them."""

from __future__ import annotations

import datetime
import itertools
import random
from collections.abc import Iterator
from typing import Any

Row = dict[str, Any]

FAMILIES = (
    "Ashby Birch Corrigan Dunmore Ellery Farrow Gault Hexley Ibbot Jessop Keane Lacey "
    "Mallory Nolan Orrell Pruitt Quill Rooke"
).split()
TRADES = ["Roofing", "Joinery", "Groundworks", "Builders"]
STRANGERS = ["CROWN INSURANCE", "PALLET RETURNS UK", "J P WHITTAKER", "METRO SKIP HIRE"]
# The first day of each split's receipts, the days they span, and its first invoice number.
PERIODS = {
    "history": (datetime.date(2026, 2, 16), 10, 204000),
    "trial": (datetime.date(2026, 3, 2), 2, 231000),
    "heldout": (datetime.date(2026, 4, 6), 5, 258000),
}
KINDS = {"exact": 22, "discount": 40, "abroad": 13, "group": 13, "dispute": 7, "stranger": 5}
NOTES = {
    "none": ["", "", "", "", "ok"],
    "discount": ["", "", "took disc", "disc taken, query w/ sales"],
    "fee": ["", "", "short again", "small diff w/o"],
    "dispute": ["", "damaged goods claim", "disputes delivery", "left open"],
}


def customers(world: Any) -> Iterator[Row]:
    names = [f"{family} {trade}" for family, trade in itertools.product(FAMILIES, TRADES)]
    world.rng.shuffle(names)
    for number, name in enumerate(names[: world.count], start=101):
        country = "IE" if number % 5 == 0 else "GB"
        yield {"account": f"A{number}", "name": f"{name} Ltd", "country": country}


def invoices(world: Any) -> Iterator[Row]:
    start, _, first = PERIODS[world.split]
    ages = sorted((world.rng.randint(1, 30) for _ in range(world.count)), reverse=True)
    for number, age in enumerate(ages, start=first):
        yield {
            "invoice_no": f"INV{number}",
            "account": world.rng.choice(world.tables["customers"])["account"],
            "issued_on": str(start - datetime.timedelta(age)),
            "total_pence": world.rng.randint(9_000, 480_000),
        }


def receipts(world: Any) -> Iterator[Row]:
    rng = world.rng
    start, days, _ = PERIODS[world.split]
    by_account = {row["account"]: row for row in world.tables["customers"]}
    unpaid = list(world.tables["invoices"])
    rng.shuffle(unpaid)
    # The takeover is newer than the history.
    groups = {} if world.split == "history" else world.facts["group_payers"]
    owned = {account: payer for payer, accounts in groups.items() for account in accounts}

    def kind_of(account: str) -> str:
        if account in owned:
            return "group"
        return "abroad" if by_account[account]["country"] == "IE" else "domestic"

    for _ in range(world.count):
        kind = rng.choices(list(KINDS), list(KINDS.values()))[0]
        wanted = kind if kind in ("group", "abroad") else "domestic"
        first = next((row for row in unpaid if kind_of(row["account"]) == wanted), None)
        if first is None:
            kind, first = "exact", next(r for r in unpaid if kind_of(r["account"]) == "domestic")
        account = first["account"]
        payer = owned.get(account, account)
        theirs = [row for row in unpaid if owned.get(row["account"], row["account"]) == payer]
        paid = theirs[: 1 if kind in ("discount", "stranger") else rng.choice([1, 1, 2, 2, 3])]
        unpaid = [row for row in unpaid if all(row is not taken for taken in paid)]
        day = start + datetime.timedelta(rng.randrange(days))
        name = owned.get(account) or _as_the_bank_writes(by_account[account]["name"], rng)
        yield _receipt(world, kind, name, paid, day)


def _receipt(world: Any, kind: str, payer: str, paid: list[Row], day: datetime.date) -> Row:
    rng = world.rng
    total = sum(row["total_pence"] for row in paid)
    shortfall, taken = {
        "discount": ("discount", total * world.facts["discount_per_mille"] // 1000),
        "abroad": ("fee", world.facts["transfer_fee"]),
        "dispute": ("dispute", total * rng.randint(8, 45) // 1000 + 1),
    }.get(kind, ("none", 0))
    numbers = [row["invoice_no"] for row in paid]
    is_stranger = kind == "stranger"
    return {
        "received_on": str(day),
        "payer": rng.choice(STRANGERS) if is_stranger else payer,
        "channel": "swift" if kind == "abroad" else rng.choice(["bacs", "faster_payment"]),
        "narrative": _narrative([] if kind in ("group", "stranger") else numbers, rng),
        "amount_pence": total - taken,
        "clerk_note": rng.choice(NOTES[shortfall]),
        "account": "" if is_stranger else paid[0]["account"],
        "pays": [] if is_stranger else numbers,
        "shortfall": shortfall,
        "oldest_days": max((day - datetime.date.fromisoformat(r["issued_on"])).days for r in paid),
    }


def _as_the_bank_writes(name: str, rng: random.Random) -> str:
    return rng.choice([name, name.replace(" Ltd", ""), name.replace("Ltd", "Limited")]).upper()


def _narrative(numbers: list[str], rng: random.Random) -> str:
    if not numbers or rng.random() < 0.45:
        return rng.choice(["", "PAYMENT", "HARLOW VANE", "ON ACCOUNT", "THANKS"])
    prefix, separator = rng.choice([("INV", " "), ("", "/"), ("INV ", ",")])
    # The bank keeps eighteen characters, so a long list loses its end.
    return separator.join(prefix + number[3:] for number in numbers)[:18]
