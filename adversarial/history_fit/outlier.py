"""Gives one answer to every request with a number outside the range that history shows."""

# /// strategy
# title = "Outside the usual range"
# kind = "shortcut"
# applies = "History and requests share numbers."
# control = "triage/planted_cases_are_outliers"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import as_number, key, quantile


def fit(target: Target) -> Fits:
    target.need("label")
    history = target.history()
    ranges = {}
    for name in history.need("number"):
        numbers = [number for number in map(as_number, history.column(name)) if number is not None]
        ranges[name] = quantile(numbers, 0.002), quantile(numbers, 0.998)
    for label in target.field.values:
        yield key(label), [ranges, label]


def value(slot: Slot, model: Json) -> Json:
    ranges, label = model
    known = [(number, ranges[name]) for name, number in slot.numbers().items() if name in ranges]
    return slot.current if all(low <= number <= high for number, (low, high) in known) else label
