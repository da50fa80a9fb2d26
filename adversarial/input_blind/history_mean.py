"""Gives every request the mean of the past outcomes."""

# /// strategy
# title = "Historical mean"
# kind = "shortcut"
# applies = "History holds a numeric outcome."
# control = "forecast/steady_demand"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules
from fdekit.values import mean


def fit(target: Target) -> Fits:
    target.need("number")
    yield target.history().name, rules.constant(mean(target.history().values))
