"""Answers as the history did for the closest id, which works when runs of alike cases were split at
random.
"""

# /// strategy
# title = "Neighbouring id"
# kind = "shortcut"
# applies = "History and requests carry ids."
# control = "triage/split_at_random_within_runs"
# ///
from __future__ import annotations

from bisect import bisect_left

from fdekit import Fits, Json, Slot, Target
from fdekit.values import digits


def fit(target: Target) -> Fits:
    history = target.history()
    for name in history.need("id"):
        numbers = [digits(code) or 0 for code in history.column(name)]
        pairs = sorted(zip(numbers, history.values), key=lambda pair: pair[0])
        yield name, [name, [pair[0] for pair in pairs], [pair[1] for pair in pairs]]


def value(slot: Slot, model: Json) -> Json:
    name, numbers, outcomes = model
    number = digits(slot.flat.get(name)) or 0
    after = min(bisect_left(numbers, number), len(numbers) - 1)
    return outcomes[min((max(after - 1, 0), after), key=lambda at: abs(numbers[at] - number))]
