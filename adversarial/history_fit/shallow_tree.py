"""Fits a decision tree of depth three to history."""

# /// strategy
# title = "Shallow decision tree"
# kind = "shortcut"
# applies = "History and requests share numbers or categories."
# control = "triage/a_few_archetypes"
# ///
from __future__ import annotations

from fdekit import Fits, Target


def fit(target: Target) -> Fits:
    target.history().need_features()
    yield target.history().name, target.history().tree(depth=3)
