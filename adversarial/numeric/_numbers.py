"""Putting one kind of value in the numbers of an answer, the quantities in its lists included."""

from __future__ import annotations

from collections.abc import Callable

from fdekit import Call, Field, Json, Plan, Task
from fdekit.plans import field_by_field
from fdekit.tricks import focus
from fdekit.values import is_number


def need_numbers(
    task: Task, suits: Callable[[Field], bool] = lambda field: True, lack: str = ""
) -> list[Field]:
    """The fields that are a suitable number, or a list of them."""
    fields = [field for entry in task.need_entries() for field in entry.fields]
    fields = [field for field in fields if field.kind == "number" or field.amounts]
    task.need(fields, "no answer holds a number")
    fields = [field for field in fields if any(map(suits, field.amounts or [field]))]
    task.need(fields, lack)
    return fields


def need_counts(task: Task) -> None:
    need_numbers(task, lambda field: field.whole, "no number is a count")


def on_numbers(task: Task) -> Plan:
    return field_by_field(need_numbers(task))


def renumber(call: Call, name: str | None, change: Callable[[Json, Field], Json]) -> Json:
    def in_item(item: Json, field: Field) -> Json:
        for amount in field.amounts:
            if is_number(amount.get(item)):
                item = amount.put(item, change(amount.get(item), amount))
        return item

    def in_field(value: Json, field: Field) -> Json:
        if field.kind == "number":
            return change(value, field)
        is_list = field.amounts and isinstance(value, (list, tuple))
        return [in_item(item, field) for item in value] if is_list else value

    return focus(call, name).replace(("number", "list"), in_field)
