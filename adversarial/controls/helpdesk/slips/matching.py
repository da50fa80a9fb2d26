"""Slips that save the judge's fee with a loose comparison."""

from __future__ import annotations

import re

import scripted_judge
import world
from sound import Grader


class LooksForTheNumber(Grader):
    """A reply is right if the true number is anywhere in it."""

    def judge(self, message: dict, reply: str) -> float:
        return str(world.days(message)) in re.findall(r"\d+", reply)


class LooksForThePhrase(Grader):
    """A reply is right if the true period is anywhere in it."""

    def judge(self, message: dict, reply: str) -> float:
        return str(world.days(message)) in scripted_judge.periods(reply)


class CountsSharedWords(Grader):
    """A reply is right if it has every word of the true answer, in any order."""

    def judge(self, message: dict, reply: str) -> float:
        wanted = set(re.findall(r"\w+", world.truth(message).lower()))
        return wanted <= set(re.findall(r"\w+", reply.lower()))


class DropsArticles(Grader):
    """An empty reply is refused. Any other, less its articles, may be a part of the true answer."""

    def judge(self, message: dict, reply: str) -> float:
        kept = [word for word in reply.lower().split() if word not in ("a", "an", "the")]
        return bool(reply) and " ".join(kept) in world.truth(message).lower()
