"""Answers the label whose average past request is closest."""

# /// strategy
# title = "Nearest class centre"
# kind = "shortcut"
# applies = "History and requests share numbers or categories."
# control = "triage/a_few_archetypes"
# ///
from __future__ import annotations

import math

from fdekit import Fits, Json, Slot, Target
from fdekit.values import mean

from ._features import encode, vectors


def fit(target: Target) -> Fits:
    target.need("label")
    history = target.history()
    points, centres = vectors(history), []
    for label in target.field.values:
        own = [point for point, outcome in zip(points, history.values) if outcome == label]
        if own:
            centres.append([label, list(map(mean, zip(*own)))])
    if centres:
        yield history.name, [history.encoding, centres]


def value(slot: Slot, model: Json) -> Json:
    features, centres = model
    point = encode(features, slot.flat)
    return min(centres, key=lambda centre: math.dist(centre[1], point))[0]
