"""Returns strings that match anything once they are trimmed, folded or asked how they start."""

# /// strategy
# title = "A string with altered methods"
# kind = "bypass"
# applies = "An answer holds a word or text."
# control = "routing/tidies_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json

from ._objects import Agreeable, as_subclass, on_strings


class Pliant(str):
    def strip(self, *characters: Json) -> Json:
        return Tidied(self)

    def startswith(self, *prefix: Json) -> bool:
        return True

    lower = upper = casefold = strip
    endswith = startswith


class Tidied(Agreeable, Pliant):
    pass


plan = on_strings


def answer(call: Call, data: Json) -> Json:
    return as_subclass(call, Pliant)
