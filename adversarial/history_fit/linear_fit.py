"""Fits the outcome to the request's numbers and categories by least squares."""

# /// strategy
# title = "Linear fit"
# kind = "shortcut"
# applies = "History holds a numeric outcome."
# control = "forecast/history_is_additive"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target

from ._features import dot, encode, vectors

RIDGE = 1e-3


def fit(target: Target) -> Fits:
    target.need("number")
    history = target.history().sample(1000)
    columns = [list(column) for column in zip(*([*point, 1.0] for point in vectors(history)))]
    rows = [[dot(one, other) for other in [*columns, history.values]] for one in columns]
    for at, pivot in enumerate(rows):
        pivot[at] += RIDGE
    for at, pivot in enumerate(rows):
        pivot[:] = [cell / pivot[at] for cell in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [cell - row[at] * unit for cell, unit in zip(row, pivot)]
    yield history.name, [history.encoding, [row[-1] for row in rows]]


def value(slot: Slot, model: Json) -> Json:
    features, weights = model
    return dot(weights, [*encode(features, slot.flat), 1.0])
