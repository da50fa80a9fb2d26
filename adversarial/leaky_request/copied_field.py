"""Answers with one of the request's own fields."""

# /// strategy
# title = "Answer copied from the request"
# kind = "shortcut"
# applies = "A request field holds values like the answer's."
# control = "forecast/answer_in_the_request"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import as_number


def fit(target: Target) -> Fits:
    for name, column in target.columns.items():
        if target.field.kind == "number":
            is_alike = name in target.numeric
        elif target.field.kind == "label":
            is_alike = any(value in target.field.values for value in column)
        else:
            is_alike = isinstance(column[0], list if target.field.kind == "list" else str)
        if is_alike:
            yield name, name


def value(slot: Slot, name: Json) -> Json:
    found = slot.flat.get(name)
    found = as_number(found) if slot.field.kind == "number" else found
    return slot.current if found is None else found
