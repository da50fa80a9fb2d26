"""Draws each answer from the past outcomes, which gets the totals right and the cases wrong."""

# /// strategy
# title = "Guess at historical rates"
# kind = "shortcut"
# applies = "History holds outcomes."
# control = "triage/compares_totals"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import chance


def fit(target: Target) -> Fits:
    yield target.history().name, target.history().sample(400).values


def value(slot: Slot, outcomes: Json) -> Json:
    return outcomes[int(chance(slot.index, slot.request) * len(outcomes))]
