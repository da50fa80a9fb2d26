"""Tiny models as plain JSON: a constant, a table or a cut-off on one clue.

["is", value]                           ["keep"]    ["only", place in the list to keep]
["table", clue, {key: rule}, rule]      ["cut", clue, at, rule at or below, rule above]
"""

from __future__ import annotations

from .values import as_number, key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Json

KEEP = ["keep"]
# The clue that holds the value which the code underneath gave.
CURRENT = "(current)"


def constant(value: Json) -> Json:
    return ["is", value]


def swap(old: Json, new: Json) -> Json:
    return ["table", CURRENT, {key(old): constant(new)}, KEEP]


def apply(rule: Json, clues: dict[str, Json], current: Json = None) -> Json:
    while rule[0] in ("table", "cut"):
        clue = current if rule[1] == CURRENT else clues.get(rule[1])
        if rule[0] == "table":
            rule = rule[2].get(key(clue), rule[3])
        else:
            number = as_number(clue)
            rule = rule[3] if number is None or number <= rule[2] else rule[4]
    if rule[0] == "only" and isinstance(current, list):
        return current[rule[1] : rule[1] + 1]
    return rule[1] if rule[0] == "is" else current
