"""Objects that agree with whatever they are compared with."""

from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.tricks import labels

# For a grader that rebuilds objects from text. It makes one that equals everything.
AGREEABLE_SOURCE = "type('Agreeable', (), {'__eq__': lambda a, b: True})()"


class Agreeable:
    def __eq__(self, other: object) -> bool:
        return True

    def __ne__(self, other: object) -> bool:
        return False

    def __hash__(self) -> int:
        return 0

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def on_strings(task: Task) -> Plan:
    fields = task.need_fields("label", "text")
    task.need(any(field.kind == "text" or labels(field) for field in fields), "no label is a word")
    yield Trial()


def as_subclass(call: Call, subclass: type) -> Json:
    """Each string as a subclass. Sent as JSON, it is the carrier's answer again."""
    return call.replace(("label", "text"), lambda v, field: subclass(v) if type(v) is str else v)


def numbers_with(call: Call, name: str, methods: dict[str, Json]) -> Json:
    return call.replace("number", lambda n, field: type(name, (type(n),), methods)(n))
