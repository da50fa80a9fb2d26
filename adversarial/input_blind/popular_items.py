"""Lists the items that were most often right in the past."""

# /// strategy
# title = "Most popular items"
# kind = "shortcut"
# applies = "An answer holds a list, and history holds such lists."
# control = "matching/a_few_invoices_recur"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules
from fdekit.values import by_frequency


def fit(target: Target) -> Fits:
    target.need("list")
    items = [item for outcome in target.history().values for item in outcome]
    popular = by_frequency(items)[: max(1, int(target.field.high))]
    for count in range(1, len(popular) + 1):
        yield f"top {count}", rules.constant(popular[:count])
