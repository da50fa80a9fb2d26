"""Answers what was most usual for the same customer, supplier or other entity."""

# /// strategy
# title = "Usual outcome for each customer"
# kind = "shortcut"
# applies = "History and requests name recurring entities."
# control = "triage/customers_never_change"
# ///
from __future__ import annotations

from fdekit import Fits, Target

from ._features import by_field


def fit(target: Target) -> Fits:
    history = target.history()
    for name in history.need("entity"):
        yield name, [name, history.lookup(history.column(name))]


value = by_field
