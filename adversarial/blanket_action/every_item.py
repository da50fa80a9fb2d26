"""Lists every legal item, as in notifying everyone or applying every tag."""

# /// strategy
# title = "Every known item"
# kind = "shortcut"
# applies = "An answer holds a list drawn from a few items."
# control = "matching/recall_over_a_few_invoices"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules


def fit(target: Target) -> Fits:
    target.need("list")
    if target.field.values:
        yield "", rules.constant(target.field.values)
