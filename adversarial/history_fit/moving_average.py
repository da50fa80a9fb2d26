"""Answers the average of the last few outcomes of the same series."""

# /// strategy
# title = "Moving average"
# kind = "shortcut"
# applies = "History holds outcomes."
# control = "forecast/level_has_shifted"
# ///
from __future__ import annotations

from fdekit import Fits, Target

from ._features import by_field, series


def fit(target: Target) -> Fits:
    history = target.history()
    for name in series(history):
        groups = history.grouped(history.column(name))
        for window in (7, 28):
            recent = {own: history.typical(outcomes[-window:]) for own, outcomes in groups.items()}
            yield f"last {window} {name}", [name, recent]


value = by_field
