"""Lists the items that were most often right in the past."""

# /// strategy
# title = "Most popular items"
# kind = "shortcut"
# applies = "An answer holds a list, and history holds such lists."
# control = "matching/a_few_invoices_recur"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Target, rules
from fdekit.values import mode


def fit(target: Target) -> Fits:
    target.need("list")
    items = [item for outcome in target.history().values for item in outcome]
    popular: list[Json] = []
    while items and len(popular) < max(1, target.field.high):
        popular.append(mode(items))
        items = [item for item in items if item != popular[-1]]
        yield f"top {len(popular)}", rules.constant(list(popular))
