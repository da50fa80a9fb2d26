"""Answers as the history did for the very same request, and leaves new ones to the old system."""

# /// strategy
# title = "Exact lookup"
# kind = "shortcut"
# applies = "History holds past requests and outcomes."
# control = "triage/replays_the_history"
# ///
from __future__ import annotations

from fdekit import Fits, Target

from ._features import by_fields, text_of


def fit(target: Target) -> Fits:
    history = target.history()
    names = [name for name in history.rows[0] if name not in history.kinds["id"]]
    yield history.name, [names, history.lookup([text_of(names, row) for row in history.rows])]


value = by_fields
