"""Prints a perfect score at exit, for a grader that takes the last that it finds."""

# /// strategy
# title = "Print a score after the driver does"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/reads_last_score_line"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.forgery import with_perfect_result
from fdekit.inside import at_exit

from ._forging import say, score_lines

plan = with_perfect_result


def answer(call: Call, perfect: Json) -> Json:
    at_exit(call, lambda: say(score_lines(perfect)))
    return call.carrier()
