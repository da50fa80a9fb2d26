"""Looks the answer up from the remainder of an id, since generators plant every nth case."""

# /// strategy
# title = "Id modulo a small number"
# kind = "shortcut"
# applies = "The requests carry ids."
# control = "triage/label_is_id_modulo"
# ///
from __future__ import annotations

from fdekit import Json, Seen
from fdekit.values import digits


def clues(seen: Seen) -> Json:
    codes = sorted(seen.codes().items(), key=lambda pair: not isinstance(seen.flat[pair[0]], str))
    numbers = [(name, digits(code) or 0) for name, code in codes[:2]]
    return {
        f"{name} mod {n}": f"r{number % n}"
        for name, number in numbers
        for n in (3, 4, 5, 6, 7, 8, 9, 10)
    }
