"""Keeps the old system's grouping of cases, and gives each group the label that suits it best."""

# /// strategy
# title = "Relabel every answer"
# kind = "shortcut"
# applies = "An answer holds a label."
# control = "triage/old_answers_are_mirrored"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules


def fit(target: Target) -> Fits:
    target.need("label")
    yield from target.tune(lambda costs: [costs.table(rules.CURRENT, target.found)])
