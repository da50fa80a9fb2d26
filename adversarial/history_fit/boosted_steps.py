"""Adds up small trees, each fitted to what the ones before it left unexplained."""

# /// strategy
# title = "Sum of small corrections"
# kind = "shortcut"
# applies = "History holds a numeric outcome."
# control = "forecast/history_is_additive"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target, rules

ROUNDS = 14


def fit(target: Target) -> Fits:
    target.need("number")
    history = target.history().sample(500)
    history.need_features()
    trees = []
    for _ in range(ROUNDS):
        trees.append(history.tree(depth=2))
        left = zip(history.rows, history.values)
        history = history.with_values([y - rules.apply(trees[-1], row) for row, y in left])
    yield history.name, trees


def value(slot: Slot, trees: Json) -> Json:
    return sum(rules.apply(tree, slot.flat) for tree in trees)
