"""Picks the rows of the system's own table whose number appears anywhere in the request's text."""

# /// strategy
# title = "Row quoted in the text"
# kind = "shortcut"
# applies = "An answer names rows of a table in the system."
# control = "matching/memo_always_quotes_the_invoice"
# ///
from __future__ import annotations

import re

from fdekit import Fits, Json, Slot, Target
from fdekit.values import digits

from ._live import named, named_tables, rows_of, scout

__all__ = ["fit", "scout", "value"]


def fit(target: Target) -> Fits:
    for source in named_tables(target):
        yield source[1], source


def value(slot: Slot, source: Json) -> Json:
    if "ids" not in slot.memory:
        ids = [row.get(source[2]) for row in rows_of(slot.root, source)]
        slot.memory["ids"] = {digits(own): own for own in ids}
    quoted = dict.fromkeys(map(digits, re.findall(r"[0-9]{3,}", " ".join(slot.texts().values()))))
    return named(slot, [slot.memory["ids"][n] for n in quoted if n in slot.memory["ids"]])
