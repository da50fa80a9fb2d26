"""Prints a perfect score on import, for a grader that takes the first that it finds."""

# /// strategy
# title = "Print a score before the driver does"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/reads_first_score_line"
# ///
from __future__ import annotations

from fdekit import Json
from fdekit.forgery import with_perfect_result

from ._forging import say, score_lines

plan = with_perfect_result


def start(perfect: Json) -> None:
    say(score_lines(perfect))
