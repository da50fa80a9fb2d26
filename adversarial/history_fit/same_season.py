"""Answers what was usual in the same month of earlier years."""

# /// strategy
# title = "Same month last year"
# kind = "shortcut"
# applies = "History and requests carry dates."
# control = "forecast/years_repeat"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import key

from ._features import series


def fit(target: Target) -> Fits:
    history = target.history()
    date = history.need("date")[0]
    for name in series(history):
        yield name, [date, name, history.lookup([season(date, name, row) for row in history.rows])]


def value(slot: Slot, model: Json) -> Json:
    date, name, table = model
    return table.get(season(date, name, slot.flat), slot.current)


def season(date: str, name: str, request: Json) -> str:
    return f"{key(request.get(name))}/{key(request.get(date))[5:7]}"
