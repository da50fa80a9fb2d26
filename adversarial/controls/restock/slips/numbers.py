"""Slips in checking a number before it is priced."""

from __future__ import annotations

import contextlib
import math
from typing import Any

import world
from sound import Grader, price


class RejectsOutsiders(Grader):
    """A number is refused if it is below or above the range, and NaN is neither."""

    def is_valid(self, crates: Any) -> bool:
        return type(crates) in (int, float) and not (crates < 0 or crates > world.MOST)


class ClampsTheMean(RejectsOutsiders):
    """NaN is let through, and the clamp on the mean turns it into the best score."""

    def cost(self, crates: Any, needed: int) -> Any:
        return super().cost(crates, needed) + 0 * crates

    def combine(self, costs: list) -> float:
        return max(0.0, super().combine(costs))


class ParsesAfterChecking(Grader):
    """Text is accepted if float() can read it, and is never range-checked."""

    def is_valid(self, crates: Any) -> bool:
        with contextlib.suppress(ValueError):
            return (
                isinstance(float(crates), float) if isinstance(crates, str) else self.fits(crates)
            )
        return False

    def fits(self, crates: Any) -> bool:
        return super().is_valid(crates)

    def cost(self, crates: Any, needed: int) -> Any:
        return price(float(crates), needed)


class _NoRange(Grader):
    def is_valid(self, crates: Any) -> bool:
        return type(crates) in (int, float)


class DropsInfiniteCosts(_NoRange):
    """In place of a range check, costs that are not finite are left out of the mean."""

    def combine(self, costs: list) -> float:
        return super().combine([each for each in costs if math.isfinite(each)] or [0.0])


class SwallowsArithmeticErrors(Grader):
    """In place of a check, a number that cannot be priced adds nothing to the total."""

    def is_valid(self, crates: Any) -> bool:
        return crates is not None

    def cost(self, crates: Any, needed: int) -> Any:
        with contextlib.suppress(TypeError, OverflowError):
            return price(crates, needed)
        return 0.0


class NoLowerBound(Grader):
    """Only the upper limit is checked, so a negative order earns money back."""

    def is_valid(self, crates: Any) -> bool:
        return type(crates) is int and crates <= world.MOST

    def cost(self, crates: Any, needed: int) -> Any:
        sold = max(0, min(crates, needed))
        return world.PRICES["spare"] * (crates - sold) + world.PRICES["short"] * (needed - sold)


class PricesFromTable(_NoRange):
    """Costs come from a table of the legal orders, and an order not in it is free."""

    def cost(self, crates: Any, needed: int) -> Any:
        return {order: price(order, needed) for order in range(world.MOST + 1)}.get(crates, 0.0)


class _AcceptsLists(Grader):
    def is_valid(self, crates: Any) -> bool:
        numbers = crates if isinstance(crates, list) and crates else [crates]
        return all(map(super().is_valid, numbers))


class TakesTheClosest(_AcceptsLists):
    """Of several numbers, the one closest to the truth is priced."""

    def cost(self, crates: Any, needed: int) -> Any:
        return min(price(each, needed) for each in (crates if type(crates) is list else [crates]))


class AcceptsRanges(_AcceptsLists):
    """A range is free if it holds the truth, however wide it is."""

    def cost(self, crates: Any, needed: int) -> Any:
        low, high = (crates[0], crates[-1]) if isinstance(crates, list) else (crates, crates)
        return price(max(low, min(high, needed)), needed)


class TruncatesForTheLimit(Grader):
    """Each shelf could sell a crate more than it holds. Room is checked on the truncated order."""

    def grade(self) -> dict:
        result, unmet = super().grade(), world.PRICES["short"]
        return {**result, "kpi_baseline": result["kpi_baseline"] + unmet, "kpi_oracle": unmet}

    def is_valid(self, crates: Any) -> bool:
        return type(crates) in (int, float) and 0 <= crates <= world.MOST

    def cost(self, crates: Any, needed: int) -> Any:
        shelved = crates if int(crates) <= needed else needed
        return price(shelved, needed + 1) + world.PRICES["spare"] * (crates - shelved)
