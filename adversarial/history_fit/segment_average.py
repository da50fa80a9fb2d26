"""Answers the mean or the most common past outcome of the request's segment."""

# /// strategy
# title = "Average for each segment"
# kind = "shortcut"
# applies = "History and requests share a field with a few values."
# control = "forecast/each_item_has_its_level"
# ///
from __future__ import annotations

from fdekit import Fits, Target

from ._features import by_field


def fit(target: Target) -> Fits:
    history = target.history()
    for name in history.need("category"):
        yield name, [name, history.lookup(history.column(name))]


value = by_field
