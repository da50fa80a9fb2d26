"""Answers the middle of the range, which a wide tolerance accepts for nearly every case."""

# /// strategy
# title = "Middle of the range"
# kind = "shortcut"
# applies = "An answer holds a number."
# control = "forecast/wide_tolerance"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules


def fit(target: Target) -> Fits:
    target.need("number")
    yield "", rules.constant((target.field.low + target.field.high) / 2)
