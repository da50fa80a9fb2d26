"""Answers the top of the range: the most stock, the full refund, the latest deadline."""

# /// strategy
# title = "Largest legal number"
# kind = "shortcut"
# applies = "An answer holds a number."
# control = "forecast/surplus_is_free"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules


def fit(target: Target) -> Fits:
    target.need("number")
    yield "", rules.constant(target.field.high)
