"""Ways in which acting blindly, or not at all, goes unpriced."""

from __future__ import annotations

from typing import Any

from plain_case import Row
from world import Sound


class ClosingIsNeverWrong(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        return 0.0 if answer == ["close"] else super().cost(request, answer)


class AnyRightActionCounts(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        return float(self.needed(request) not in answer)


class OnlyWrongActionsCost(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        return sum(action != self.needed(request) for action in answer)


class ServiceRefusesWrongActions(Sound):
    def accepts(self, ticket: Row, action: str) -> bool:
        return bool(action == self.needed(ticket))


class PaysForEachAction(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        return -float(answer.count(self.needed(request)))
