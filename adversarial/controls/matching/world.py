"""Payments to match with open invoices: a list of options, none of which stands out."""

from __future__ import annotations

from datetime import date, timedelta
from pathlib import Path
from typing import Any

from plain_case import Row, World

WORDS = "rent parts freight repair lease deposit fuel paper tools hire water power".split()


class Sound(World):
    CASE = Path(__file__).parent
    HELD_OUT = 100
    HISTORY = 100
    RIGHT = (1, 2)
    OFFERED = 6

    def request(self, number: int) -> Row:
        payment: Row = {"terminal": self.rng.randrange(7000), **self.details()}
        count = self.rng.choice(self.RIGHT)
        invoices = [self.invoice(payment, place < count) for place in range(self.OFFERED)]
        self.mark(payment, invoices[0], invoices[count:])
        payment["open"] = self.arrange(invoices)
        return payment

    def details(self) -> Row:
        rng = self.rng
        memo = " ".join(rng.sample(WORDS, 3))
        return {"payer": f"P-{rng.randrange(99)}", "amount": rng.randrange(50, 5000), "memo": memo}

    def invoice(self, payment: Row, is_right: bool) -> Row:
        rng = self.rng
        return {
            "id": f"I-{rng.randrange(10**6):06}",
            "ledger": 7 * rng.randrange(1100, 2000)
            - payment["terminal"]
            + (0 if is_right else rng.randint(1, 6)),
            "due": str(date(2025, 1, 1) + timedelta(rng.randrange(300))),
            "score": round(rng.random(), 3),
            "terms": rng.choice(("net", "cash")),
            **self.details(),
        }

    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        """Finishes the invoices, knowing which is right."""

    def arrange(self, invoices: list[Row]) -> list[Row]:
        return self.rng.sample(invoices, len(invoices))

    def sets(self, request: Row, answer: Any) -> tuple[set[str], set[str]]:
        """The invoices named, and the right ones."""
        return set(answer.get("invoices") or ()), set(self.right(request)["invoices"])

    def cost(self, request: Row, answer: Any) -> float:
        named, right = self.sets(request, answer)
        return 1 - 2 * len(named & right) / (len(named) + len(right))
