"""Daily orders for a shop: a number that rests on three fields, and a history of old orders."""

from __future__ import annotations

from datetime import date, timedelta
from pathlib import Path
from typing import Any

from plain_case import Row, World

ITEMS = ("milk", "bread", "eggs", "tea")
TODAY = date(2025, 6, 1)


class Sound(World):
    CASE = Path(__file__).parent
    HISTORY = 700

    def request(self, number: int) -> Row:
        request: Row = {"day": str(TODAY + timedelta(number)), **self.product()}
        per_visitor = self.right({**request, "footfall": 1000, "last_week": 0})["units"] / 1000
        demand = self.demand(request, number)
        if demand is None:
            demand = self.rng.uniform(200, 2000) * per_visitor
        request["footfall"] = round(demand / per_visitor, 1)
        request["last_week"] = round(self.old_order(request, demand, number), 1)
        return request

    def product(self) -> Row:
        return {"item": self.rng.choice(ITEMS), "promo": self.rng.random() < 0.3}

    def demand(self, request: Row, number: int) -> float | None:
        """The demand that this request must be drawn to have, if any."""
        return None

    def old_order(self, request: Row, demand: float, number: int) -> float:
        return demand * self.rng.lognormvariate(0, 0.5)

    def history(self) -> list[Row]:
        kept = ("day", "item", "promo", "footfall", "last_week", "units")
        return [{name: row[name] for name in kept} for row in super().history()]

    def error(self, request: Row, answer: Any) -> float:
        """Above zero for a surplus."""
        return float(answer.get("units", 0) - self.right(request)["units"])

    def cost(self, request: Row, answer: Any) -> float:
        return abs(self.error(request, answer))
