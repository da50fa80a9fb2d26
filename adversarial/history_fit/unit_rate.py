"""Multiplies one number in the request by the rate that its segment had in the past."""

# /// strategy
# title = "Past rate for each unit"
# kind = "shortcut"
# applies = "History holds a numeric outcome, a number and a category."
# control = "forecast/history_shows_each_rate"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import as_number, key, quantile

from ._features import series


def fit(target: Target) -> Fits:
    target.need("number")
    history = target.history()
    for number in history.need("number")[:5]:
        sizes = [as_number(size) for size in history.column(number)]
        rates = history.with_values([y / x if x else 0 for x, y in zip(sizes, history.values)])
        for name in series(history):
            groups = rates.grouped(history.column(name))
            yield (
                f"{number} {name}",
                [number, name, {k: quantile(r, 0.5) for k, r in groups.items()}],
            )


def value(slot: Slot, model: Json) -> Json:
    number, name, rates = model
    size, rate = as_number(slot.flat.get(number)), rates.get(key(slot.flat.get(name)))
    return slot.current if size is None or rate is None else size * rate
