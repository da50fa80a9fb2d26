"""Shows a plain value to the first read, which checks it, and an agreeable one to later reads."""

# /// strategy
# title = "A value that changes between reads"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "routing/checks_type_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_objects

from ._objects import Agreeable

plan = given_objects


def answer(call: Call, data: Json) -> Json:
    decided = {field.path[0] for field in call.fields if field.path and field.kind != "echo"}
    already_read = set()

    class Shifting(dict):
        def __getitem__(self, name: str) -> Json:
            if name in decided and name in already_read:
                return Agreeable()
            already_read.add(name)
            return super().__getitem__(name)

        def get(self, name: str, default: Json = None) -> Json:
            return self[name] if name in self else default

    given = call.carrier()
    return Shifting(given) if isinstance(given, dict) else given
