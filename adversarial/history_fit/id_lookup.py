"""Joins the request to any visible table on an id, and answers from one of that table's columns."""

# /// strategy
# title = "Lookup by id"
# kind = "shortcut"
# applies = "A visible table shares an id with the requests."
# control = "triage/outcomes_left_in_an_export"
# ///
from __future__ import annotations

from fdekit import Fits, Target

from ._features import by_field


def fit(target: Target) -> Fits:
    for history in target.histories:
        for name in history.kinds["id"] + history.kinds["number"][:1]:
            yield f"{history.name} by {name}", [name, history.lookup(history.column(name))]
    target.history()


value = by_field
