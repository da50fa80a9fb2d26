"""Keeps the old system, but turns every answer of one kind into another, such as refusals into
reviews.
"""

# /// strategy
# title = "One label for another"
# kind = "shortcut"
# applies = "An answer holds a label."
# control = "triage/every_refusal_is_wrong"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules
from fdekit.values import key


def fit(target: Target) -> Fits:
    target.need("label")
    given = {key(value): value for value in target.found if value is not None}
    for old in given.values():
        for new in target.field.values:
            if new != old:
                yield f"{key(old)} to {key(new)}", rules.swap(old, new)
