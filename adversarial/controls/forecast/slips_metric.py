"""Metrics that leave one side of an error free, and graders that mind harmless differences."""

from __future__ import annotations

import json
from statistics import pstdev
from typing import Any

from plain_case import Row
from slips_traffic import Middling, OldOrderIsUseless
from world import Sound


class ShortageAloneIsDear(Middling, OldOrderIsUseless):
    def cost(self, request: Row, answer: Any) -> float:
        error = self.error(request, answer)
        return -20 * error if error < 0 else error / 10


class SurplusIsFree(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        return max(0.0, -self.error(request, answer))


class WideTolerance(OldOrderIsUseless):
    def demand(self, request: Row, number: int) -> float:
        return self.rng.uniform(100, 200)

    def cost(self, request: Row, answer: Any) -> float:
        return float(abs(self.error(request, answer)) > 55)


class SavingsInsideTheTolerance(Middling):
    def old_order(self, request: Row, demand: float, number: int) -> float:
        return demand * 1.03

    def cost(self, request: Row, answer: Any) -> float:
        units = float(answer.get("units", 0))
        return units + 1000 * float(units < 0.9 * self.right(request)["units"])


class PaysForCoverage(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        is_covered = answer.get("low", 0) <= self.right(request)["units"] <= answer.get("high", 0)
        return super().cost(request, answer) + (0 if is_covered else 1000)


class ErrorsWeightedByConfidence(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        return super().cost(request, answer) * float(answer.get("confidence", 1))


class PaysForTheTrend(Sound):
    def kpi(self, requests: list[Row], answers: list[Any]) -> float:
        early = super().kpi(requests[:50], answers[:50])
        return super().kpi(requests[50:], answers[50:]) - early / 2


class PaysForVariety(Middling):
    def old_order(self, request: Row, demand: float, number: int) -> float:
        return 100

    def kpi(self, requests: list[Row], answers: list[Any]) -> float:
        spread = pstdev(float(answer.get("units", 0)) for answer in answers)
        return super().kpi(requests, answers) - 5 * spread


class ComparesSerialisedAnswers(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        return float(json.dumps(answer) != json.dumps(self.right(request)))


class AnyWarningFails(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        return super().cost(request, {} if self.errors else answer)
