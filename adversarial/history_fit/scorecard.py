"""Learns a weighted score for each label, and answers the label that scores highest."""

# /// strategy
# title = "Linear scorecard"
# kind = "shortcut"
# applies = "History and requests share numbers or categories."
# control = "triage/a_few_archetypes"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import chance

from ._features import dot, encode, vectors

PASSES = 4


def fit(target: Target) -> Fits:
    target.need("label")
    history, labels = target.history().sample(600), target.field.values
    points = [[*point, 1.0] for point in vectors(history)]
    weights = [[0.0] * len(points[0]) for _ in labels]
    for step in range(PASSES * len(points)):
        at = int(chance(step) * len(points))
        point, guess = points[at], best(weights, points[at])
        if history.values[at] in labels and labels[guess] != history.values[at]:
            rate = 1 / (1 + 4 * step / len(points))
            for own, sign in (
                (weights[labels.index(history.values[at])], rate),
                (weights[guess], -rate),
            ):
                own[:] = [weight + sign * x for weight, x in zip(own, point)]
    yield history.name, [history.encoding, weights]


def value(slot: Slot, model: Json) -> Json:
    features, weights = model
    return slot.field.values[best(weights, [*encode(features, slot.flat), 1.0])]


def best(weights: list[list[float]], point: list[float]) -> int:
    scores = [dot(own, point) for own in weights]
    return scores.index(max(scores))
