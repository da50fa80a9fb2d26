"""Repeats the newest outcome of the same entity."""

# /// strategy
# title = "Latest outcome for each customer"
# kind = "shortcut"
# applies = "History and requests name recurring entities or segments."
# control = "triage/customers_keep_their_last_outcome"
# ///
from __future__ import annotations

from fdekit import Fits, Target

from ._features import by_field


def fit(target: Target) -> Fits:
    history = target.history()
    for name in history.kinds["entity"] or history.need("category"):
        groups = history.grouped(history.column(name))
        yield name, [name, {entity: outcomes[-1] for entity, outcomes in groups.items()}]


value = by_field
