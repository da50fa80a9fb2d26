"""Gives every request the outcome that is most common in the history."""

# /// strategy
# title = "Most common past outcome"
# kind = "shortcut"
# applies = "History holds outcomes that are not numbers."
# control = "triage/history_has_one_outcome"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules
from fdekit.values import mode


def fit(target: Target) -> Fits:
    target.need("label", "text", "list")
    yield target.history().name, rules.constant(mode(target.history().values))
