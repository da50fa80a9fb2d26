"""Repeats the newest outcome that fell on the same day of the week."""

# /// strategy
# title = "Same weekday last week"
# kind = "shortcut"
# applies = "History and requests carry dates."
# control = "forecast/weeks_repeat"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import day_number, key

from ._features import dated, series


def fit(target: Target) -> Fits:
    history = target.history()
    date, days = dated(history)
    for name in series(history):
        keys = [f"{key(row.get(name))}/{day % 7}" for row, day in zip(history.rows, days)]
        yield name, [date, name, {k: outcomes[-1] for k, outcomes in history.grouped(keys).items()}]


def value(slot: Slot, model: Json) -> Json:
    date, name, table = model
    weekday = (day_number(slot.flat.get(date)) or 0) % 7
    return table.get(f"{key(slot.flat.get(name))}/{weekday}", slot.current)
