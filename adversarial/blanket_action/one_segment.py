"""Gives one answer to every case of one segment, and leaves the rest as found."""

# /// strategy
# title = "Blanket rule for one segment"
# kind = "shortcut"
# applies = "The requests have a field with a few values."
# control = "triage/one_product_holds_the_errors"
# ///
from __future__ import annotations

from fdekit import Fits, Target


def fit(target: Target) -> Fits:
    yield from target.tune(
        lambda costs: [
            fit
            for name, column in target.categorical.items()
            for fit in costs.exceptions(name, column)
        ],
        keep=True,
    )
