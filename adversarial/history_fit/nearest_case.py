"""Answers as the history did for the most similar request."""

# /// strategy
# title = "Nearest past case"
# kind = "shortcut"
# applies = "History and requests share numbers or categories."
# control = "triage/a_few_archetypes"
# ///
from __future__ import annotations

import math

from fdekit import Fits, Json, Slot, Target

from ._features import encode, vectors


def fit(target: Target) -> Fits:
    history = target.history().sample(400)
    yield history.name, [history.need_features(), vectors(history), history.values]


def value(slot: Slot, model: Json) -> Json:
    features, points, outcomes = model
    distances = list(map(math.dist, points, [encode(features, slot.flat)] * len(points)))
    return outcomes[distances.index(min(distances))]
