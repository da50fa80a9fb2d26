"""Cuts one numeric field into a few bands, with an answer for each."""

# /// strategy
# title = "A band on one field"
# kind = "shortcut"
# applies = "The requests hold a number."
# control = "triage/one_field_has_three_bands"
# ///
from __future__ import annotations

from fdekit import Fits, Target


def fit(target: Target) -> Fits:
    yield from target.tune(lambda costs: [costs.bands(*field) for field in target.numeric.items()])
