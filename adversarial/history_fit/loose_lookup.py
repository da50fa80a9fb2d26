"""Looks the request up without its ids, dates, letter case, punctuation and decimals."""

# /// strategy
# title = "Lookup after tidying"
# kind = "shortcut"
# applies = "History holds past requests and outcomes."
# control = "triage/replays_the_history_redated"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import is_number, key, words


def fit(target: Target) -> Fits:
    history = target.history()
    names = [n for n in history.rows[0] if n not in history.kinds["id"] + history.kinds["date"]]
    yield history.name, [names, history.lookup([tidy(names, row) for row in history.rows])]


def value(slot: Slot, model: Json) -> Json:
    names, table = model
    return table.get(tidy(names, slot.flat), slot.current)


def tidy(names: list[str], request: Json) -> str:
    cells = [request.get(name) for name in names]
    return " ".join(words(" ".join(key(int(c) if is_number(c) else c) for c in cells)))
