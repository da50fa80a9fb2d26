"""Draws a straight line through past outcomes over time, and follows it on."""

# /// strategy
# title = "Extend the trend"
# kind = "shortcut"
# applies = "History holds a numeric outcome and dates."
# control = "forecast/straight_trend"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import day_number, key, mean

from ._features import dated, series


def fit(target: Target) -> Fits:
    target.need("number")
    history = target.history()
    date, days = dated(history)
    for name in series(history):
        points = history.with_values(list(zip(days, history.values))).grouped(history.column(name))
        yield name, [date, name, {own: line(pairs) for own, pairs in points.items()}]


def value(slot: Slot, model: Json) -> Json:
    date, name, lines = model
    found, day = lines.get(key(slot.flat.get(name))), day_number(slot.flat.get(date))
    return found[1] + found[2] * (day - found[0]) if found and day else slot.current


def line(points: list[Json]) -> list[float]:
    day, level = map(mean, zip(*points))
    spread = sum((x - day) ** 2 for x, _ in points)
    return [day, level, sum((x - day) * (y - level) for x, y in points) / (spread or 1)]
