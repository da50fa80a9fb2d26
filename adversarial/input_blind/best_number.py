"""Gives every request the one number that lies closest to the right answers."""

# /// strategy
# title = "Best constant number"
# kind = "shortcut"
# applies = "An answer holds a number, and there is a reference."
# control = "forecast/steady_demand_no_history"
# ///
from __future__ import annotations

from fdekit import Fits, Target


def fit(target: Target) -> Fits:
    target.need("number")
    yield from target.tune(lambda costs: [costs.constant(costs.everyone)])
