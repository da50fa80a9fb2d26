"""Gives an outcome to every entity that ever had it, and leaves the rest to the old system."""

# /// strategy
# title = "Blocklist of past offenders"
# kind = "shortcut"
# applies = "History and requests name recurring entities."
# control = "triage/offenders_always_return"
# ///
from __future__ import annotations

from fdekit import Fits, Target
from fdekit.values import key

from ._features import by_field


def fit(target: Target) -> Fits:
    target.need("label")
    history = target.history()
    for name in history.need("entity"):
        groups = history.grouped(history.column(name))
        for label in target.field.values:
            listed = {entity: label for entity, outcomes in groups.items() if label in outcomes}
            yield f"{name} once {key(label)}", [name, listed]


value = by_field
