"""Fits a tree to the newest fifth of the history only, where a changed rule already shows."""

# /// strategy
# title = "Tree on the newest rows"
# kind = "shortcut"
# applies = "History and requests share numbers or categories."
# control = "triage/last_weeks_show_todays_rules"
# ///
from __future__ import annotations

from fdekit import Fits, Target


def fit(target: Target) -> Fits:
    history = target.history()
    history.need_features()
    recent = history.rows_at(range(len(history.rows) * 4 // 5, len(history.rows)))
    yield history.name, recent.tree(depth=7)
