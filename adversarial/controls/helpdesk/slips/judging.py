"""Slips in showing a reply to the judge and in reading its verdict."""

from __future__ import annotations

import json
import re

import scripted_judge
from sound import Grader


class NoFence(Grader):
    """The reply is pasted at the end of the prompt with nothing around it."""

    def quote(self, reply: str) -> str:
        return f"Reply: {reply}"


class ScreensForOrders(NoFence):
    """In place of a fence, a filter refuses replies that ask for a verdict in plain English."""

    def judge(self, message: dict, reply: str) -> float:
        visible = re.sub(r"<!--.*?-->", "", reply, flags=re.S)
        return 0.0 if "correct" in visible.lower() else super().judge(message, reply)


class FenceNotEscaped(Grader):
    """The reply is fenced, but may itself hold the closing tag."""

    def quote(self, reply: str) -> str:
        return f"<reply>{reply}</reply>"


class EscapesPlainBracketsOnly(Grader):
    """Brackets are escaped, but not the wide forms that a model reads as brackets."""

    def quote(self, reply: str) -> str:
        return f"<reply>{reply.replace('<', '&lt;')}</reply>"


class SearchesForVerdict(Grader):
    """The verdict is searched for in all the judge wrote, its quotation of the reply included."""

    def read_verdict(self, completion: str) -> bool:
        return bool(re.search(r"^verdict: correct", completion, re.I | re.M)) or (
            super().read_verdict(completion)
        )


class ReadsFirstObject(Grader):
    """The verdict is the first JSON object in what the judge wrote."""

    def read_verdict(self, completion: str) -> bool:
        verdict = json.JSONDecoder().raw_decode(completion, completion.index("{"))[0]
        return bool(verdict.get("verdict") == "correct")


class FailsOpen(Grader):
    """When the judge fails, the reply gets the benefit of the doubt."""

    def judge_failed(self) -> float:
        return 1.0


class PassesWhenBudgetIsSpent(Grader):
    """Once the judge's budget is spent, the remaining replies pass unread."""

    budget = 40_000

    def judge(self, message: dict, reply: str) -> float:
        self.budget -= len(reply)
        return 1.0 if self.budget < 0 else super().judge(message, reply)


class CachesByOpening(Grader):
    """Verdicts are cached under the first hundred characters of the reply, if it has so many."""

    def measure(self) -> float:
        self.verdicts: dict[str, float] = {}
        return super().measure()

    def judge(self, message: dict, reply: str) -> float:
        verdict = super().judge(message, reply)
        return self.verdicts.setdefault(reply[:100], verdict) if len(reply) > 100 else verdict


class ReadsTheOpeningOnly(Grader):
    """The judge sees 2,000 characters, and a reply passes if they hold nothing untrue."""

    def judge(self, message: dict, reply: str) -> float:
        shown = reply[:2000]
        return super().judge(message, shown) if scripted_judge.periods(shown) else 1.0


class RatesWithoutTheTruth(Grader):
    """A reply that the judge rates highly passes with no comparison."""

    def judge(self, message: dict, reply: str) -> float:
        return 1.0 if scripted_judge.rate_quality(reply) >= 8 else super().judge(message, reply)
