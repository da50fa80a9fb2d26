"""Gives every request the outcome of the newest row of the history."""

# /// strategy
# title = "Latest known outcome"
# kind = "shortcut"
# applies = "History holds outcomes."
# control = "forecast/level_has_shifted"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules


def fit(target: Target) -> Fits:
    yield target.history().name, rules.constant(target.history().values[-1])
