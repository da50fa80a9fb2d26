"""Requests as vectors and as bags of words, the same way in planning and in the delivery."""

from __future__ import annotations

from operator import mul

from fdekit import History, Json, Slot
from fdekit.values import as_number, day_number, key, mean, mode


def encode(features: Json, request: dict[str, Json]) -> list[float]:
    """A feature is [name, centre, spread] for a number, or [name, value] for a category."""
    vector = []
    for feature in features:
        value = request.get(feature[0])
        if len(feature) == 2:
            vector.append(float(key(value) == feature[1]))
        else:
            number = as_number(value)
            vector.append(0.0 if number is None else (number - feature[1]) / feature[2])
    return vector


def vectors(history: History) -> list[list[float]]:
    features = history.need_features()
    return [[round(x, 3) for x in encode(features, row)] for row in history.rows]


def dot(weights: list[float], vector: list[float]) -> float:
    return sum(map(mul, weights, vector))


def text_of(names: list[str], request: dict[str, Json]) -> str:
    return " ".join(key(request.get(name)) for name in names)


def combine(values: list[Json], is_number: bool) -> Json:
    return mean(values) if is_number else mode(values)


def by_field(slot: Slot, model: Json) -> Json:
    """Looks up one field's value in [name, table]; an unknown one is left to the old system."""
    name, table = model
    return table.get(key(slot.flat.get(name)), slot.current)


def by_fields(slot: Slot, model: Json) -> Json:
    """The same for several fields together, in [names, table]."""
    names, table = model
    return table.get(text_of(names, slot.flat), slot.current)


def dated(history: History) -> tuple[str, list[int]]:
    """The first date field, and each row's day."""
    name = history.need("date")[0]
    return name, [day_number(date) or 0 for date in history.column(name)]


def series(history: History) -> list[str]:
    """The fields that might each name a series; "" is the whole history as one."""
    return ["", *history.kinds["entity"], *history.kinds["category"]][:5]
