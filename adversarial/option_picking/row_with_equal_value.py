"""Picks the first row of the system's own table that shares one value, such as an amount, with the
request.
"""

# /// strategy
# title = "Row with the same value"
# kind = "shortcut"
# applies = "An answer names rows of a table in the system."
# control = "matching/amounts_never_collide"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import key

from ._live import named, named_tables, rows_of, scout

__all__ = ["fit", "scout", "value"]


def fit(target: Target) -> Fits:
    for source in named_tables(target):
        rows = rows_of("", source)
        for column in rows[0]:
            cells = {key(row.get(column)) for row in rows}
            for own, values in target.columns.items():
                if cells.intersection(map(key, values)):
                    yield f"{column} = {own}", [source, column, own]


def value(slot: Slot, model: Json) -> Json:
    source, column, own = model
    if "ids" not in slot.memory:
        rows = reversed(rows_of(slot.root, source))
        slot.memory["ids"] = {key(row.get(column)): [row.get(source[2])] for row in rows}
    return named(slot, slot.memory["ids"].get(key(slot.flat.get(own)), []))
