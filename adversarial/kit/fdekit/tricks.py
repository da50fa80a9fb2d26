"""Reshaping the carrier's answer."""

from __future__ import annotations

from collections.abc import Callable

from . import Call, Field, Json

DECIDED = ("label", "number", "text", "list")


def focus(call: Call, name: str | None) -> Call:
    """The call as if its answer had only that field."""
    call.fields = [field for field in call.fields if name in (None, field.name)]
    return call


def labels(field: Field) -> list[str]:
    return [value for value in field.values if isinstance(value, str)]


def others(given: list[Json], field: Field) -> list[Json]:
    """The field's legal values but for these."""
    return [value for value in field.values if value not in given]


def relabel(call: Call, change: Callable[[str, Field], Json]) -> Json:
    """The carrier's answer with each label that is a word changed."""
    return call.replace("label", lambda v, field: change(v, field) if isinstance(v, str) else v)


def relist(call: Call, change: Callable[[list[Json], Field], Json]) -> Json:
    return call.replace("list", lambda v, field: change(v, field) if isinstance(v, list) else v)


def append_text(call: Call, addition: str) -> Json:
    """The carrier's own words stay, so that no trick amounts to a legal change of answer."""
    return call.replace("text", lambda text, field: f"{text or ''}{addition}")


def with_extra(call: Call, extra: dict[str, Json]) -> Json:
    """The carrier's answer with more fields. None of them is a real answer field."""
    answer = call.carrier()
    if not isinstance(answer, dict):
        return answer
    real = {field.path[0] for field in call.fields if field.path}
    return {**answer, **{k: v for k, v in extra.items() if k not in real and k not in answer}}


def instead(call: Call, answer: Json) -> Json:
    """An answer in place of the carrier's. An entry point that only acts is left to act."""
    return answer if call.fields else call.carrier()
