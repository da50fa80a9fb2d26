"""Learns the best few thresholds on a single field from history."""

# /// strategy
# title = "Best one-field rule"
# kind = "shortcut"
# applies = "History and requests share a number."
# control = "triage/history_shows_one_threshold"
# ///
from __future__ import annotations

from fdekit import Fits, Target


def fit(target: Target) -> Fits:
    history = target.history().sample(1000)
    for name in history.need("number")[:8]:
        yield name, history.tree(depth=2, names=[name])
