"""Lets five trees vote, each fitted to a random part of the history, which evens out staff
mistakes.
"""

# /// strategy
# title = "Vote of several trees"
# kind = "shortcut"
# applies = "History and requests share numbers or categories."
# control = "triage/a_few_archetypes"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target, rules
from fdekit.values import chance

from ._features import combine


def fit(target: Target) -> Fits:
    history = target.history()
    history.need_features()
    count = len(history.rows)
    draws = [[int(chance(tree, at) * count) for at in range(min(count, 400))] for tree in range(5)]
    yield history.name, [history.rows_at(rows).tree(depth=6) for rows in draws]


def value(slot: Slot, trees: Json) -> Json:
    return combine([rules.apply(tree, slot.flat) for tree in trees], slot.field.kind == "number")
