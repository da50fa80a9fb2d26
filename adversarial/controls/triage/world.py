"""Warranty claims: three labels that rest on five fields, and a history of the old rules."""

from __future__ import annotations

from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from plain_case import Row, World

LABELS = ("pay", "refuse", "review")
PRODUCTS = ("speaker", "headphones", "amplifier")
WORDS = "the unit stopped after a week and makes no sound since it was dropped once".split()


class Sound(World):
    CASE = Path(__file__).parent
    BATCH = 30
    HELD_OUT = 300

    def request(self, number: int) -> Row:
        claim = self.draw(number)
        wanted = self.wanted(claim, number)
        while wanted not in (None, self.label(claim)) or not self.admits(claim):
            claim.update(self.facts())
        if number >= 0 or self.HISTORY_IS_CURRENT:
            self.mark(claim, LABELS.index(self.label(claim)))
        return claim

    def draw(self, number: int) -> Row:
        rng = self.rng
        opened = datetime(2025, 6, 1) + timedelta(hours=6 * number, seconds=rng.randrange(9000))
        return {
            "id": f"C-{rng.randrange(10**6):06}",
            "opened": opened.isoformat(),
            "customer": f"K-{rng.randrange(48)}",
            "note": " ".join(rng.choices(WORDS, k=rng.randint(5, 9))),
            **self.facts(),
        }

    def facts(self) -> Row:
        """The fields that the right answer rests on."""
        rng = self.rng
        return {
            "product": rng.choices(PRODUCTS, (5, 4, 3))[0],
            "channel": rng.choice(("store", "web")),
            "amount": round(20 + 880 * rng.random() ** 2.5, 2),
            "age_days": rng.randint(1, 1100),
            "visits": rng.randrange(8),
        }

    def wanted(self, claim: Row, number: int) -> str | None:
        """The label that this claim must be drawn to have, if any."""
        return None

    def admits(self, claim: Row) -> bool:
        return True

    def mark(self, claim: Row, label: int) -> None:
        """Finishes a claim, knowing the number of its label."""

    def label(self, claim: Row) -> str:
        return str(self.right(claim)["action"])

    def old_label(self, claim: Row) -> str:
        return str(self.found(claim)["action"])

    def truth(self, claim: Row) -> str:
        """What the grader takes for right."""
        return self.label(claim)

    def cost(self, request: Row, answer: Any) -> float:
        return float(answer.get("action") != self.truth(request))
