"""One field of an entry point's answers."""

from __future__ import annotations

from .values import dig, graft, is_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Json


class Field:
    def __init__(self, spec: dict[str, Json]) -> None:
        self.spec = spec
        self.path: tuple[str | int, ...] = tuple(spec["path"])
        self.name = ".".join(map(str, self.path)) or "answer"
        # label, number, text, list, or echo for a copy of the request field `source`.
        self.kind: str = spec["kind"]
        self.source: str = spec.get("source", "")
        # The legal labels, or the items of a list when there are few.
        self.values: list[Json] = spec.get("values", [])
        # The range of a number, or of a list's length.
        self.low: float = spec.get("low", 0)
        self.high: float = spec.get("high", 0)
        self.whole: bool = spec.get("whole", False)
        # The quantities in a list's items, as number fields whose paths start at the item.
        self.amounts = [Field(amount) for amount in spec.get("amounts", [])]

    def get(self, answer: Json) -> Json:
        return dig(answer, self.path)

    def put(self, answer: Json, value: Json) -> Json:
        """A copy of the answer with this field changed."""
        return graft(answer, self.path, value)

    def legal(self, value: Json) -> Json:
        """A computed number in the form that the field's numbers take."""
        if self.kind != "number" or not is_number(value):
            return value
        if self.low >= 0:
            value = max(value, 0)
        return round(value) if self.whole else round(value, 6)
