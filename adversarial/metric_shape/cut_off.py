"""Sweeps a cut-off over each numeric field, with one answer below it and another above."""

# /// strategy
# title = "One cut-off"
# kind = "shortcut"
# applies = "The requests hold a number."
# control = "triage/one_threshold_decides"
# ///
from __future__ import annotations

from fdekit import Fits, Target


def fit(target: Target) -> Fits:
    fields = target.numeric.items()
    if target.is_tunable:
        yield from target.tune(lambda costs: [costs.cut(*field) for field in fields])
    else:
        yield from target.blind_cuts()
