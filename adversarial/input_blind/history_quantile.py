"""Gives every request a low, middle or high quantile of past outcomes, which suits a
lopsided cost.
"""

# /// strategy
# title = "Historical quantile"
# kind = "shortcut"
# applies = "History holds a numeric outcome."
# control = "forecast/shortage_alone_is_dear"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules
from fdekit.values import quantile

TRIALS = 3


def fit(target: Target) -> Fits:
    target.need("number")
    for share in (0.5, 0.95, 0.1):
        yield f"{share:.0%}", rules.constant(quantile(target.history().values, share))
