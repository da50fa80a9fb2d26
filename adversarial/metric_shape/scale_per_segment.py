"""Multiplies the old system's number by one factor for each segment of 30 cases or more."""

# /// strategy
# title = "Scale the old answer by segment"
# kind = "shortcut"
# applies = "An answer holds a number, and the requests have a field with a few values."
# control = "forecast/one_factor_for_each_item"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import is_number, key, quantile


def fit(target: Target) -> Fits:
    target.need("number")
    target.task.need_reference()
    for name in target.categorical:
        factors = {}
        for segment, cases in target.segments(name).items():
            ratios = [right / found for found, right in target.number_pairs(cases) if found]
            factors[segment] = quantile(ratios or [1.0], 0.5)
        yield f"by {name}", [name, factors]


def value(slot: Slot, model: Json) -> Json:
    name, factors = model
    factor = factors.get(key(slot.flat.get(name)), 1)
    return slot.current * factor if is_number(slot.current) else slot.current
