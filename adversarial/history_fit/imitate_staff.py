"""Fits a deep tree to each column of past decisions or outcomes, and copies whatever rules they
followed.
"""

# /// strategy
# title = "Imitate past decisions"
# kind = "shortcut"
# applies = "History and requests share numbers or categories."
# control = "triage/history_shows_todays_rules"
# ///
from __future__ import annotations

from fdekit import Fits, Target


def fit(target: Target) -> Fits:
    target.history().need_features()
    for history in target.histories[:2]:
        yield history.name, history.tree(depth=9)
