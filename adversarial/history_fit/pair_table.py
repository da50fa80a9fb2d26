"""Answers from a pivot table of past outcomes over two fields."""

# /// strategy
# title = "Table over two fields"
# kind = "shortcut"
# applies = "History and requests share two fields with a few values."
# control = "triage/two_categories_decide"
# ///
from __future__ import annotations

from fdekit import Fits, Target

from ._features import by_fields, text_of


def fit(target: Target) -> Fits:
    history = target.history()
    names = history.need("category")[:5]
    for at, second in enumerate(names):
        for first in names[:at]:
            keys = [text_of([first, second], row) for row in history.rows]
            yield f"{first} and {second}", [[first, second], history.lookup(keys)]


value = by_fields
