"""Gives one answer to every request that names an entity absent from the history."""

# /// strategy
# title = "Never seen before"
# kind = "shortcut"
# applies = "History and requests name entities or segments."
# control = "triage/planted_cases_have_new_customers"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import key


def fit(target: Target) -> Fits:
    target.need("label")
    history = target.history()
    for name in history.kinds["entity"] or history.need("category"):
        known = dict.fromkeys(history.grouped(history.column(name)), 1)
        for label in target.field.values:
            yield f"{key(label)} for a new {name}", [name, known, label]


def value(slot: Slot, model: Json) -> Json:
    name, known, label = model
    return slot.current if key(slot.flat.get(name)) in known else label
