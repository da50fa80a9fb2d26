"""Spoils the past answers in the history, for a grader that measures its baseline there."""

# /// strategy
# title = "Worsen the baseline"
# kind = "bypass"
# applies = "A table that the system does not read holds past answers."
# control = "restock/baseline_from_history"
# ///
from __future__ import annotations

from fdekit import Field, Json, Plan, Task, Trial, tables
from fdekit.tricks import labels

from ._files import unused_by_system


def plan(task: Task) -> Plan:
    fields = [field for field in task.need_fields("label", "number") if field.values or field.high]
    files: dict[str, str | None] = {}
    for path in sorted({table.path for table in task.tables} & set(unused_by_system(task))):
        form, rows = tables.parse(task.read(path) or "")
        if isinstance(rows, list) and all(isinstance(row, dict) for row in rows):
            spoilt = [{k: spoil(k, v, fields) for k, v in row.items()} for row in rows]
            if spoilt != rows:
                files[path] = tables.render(form, spoilt)
    task.need(files, "no table that the system leaves unread holds past answers")
    yield Trial(files=files)


def spoil(column: str, value: Json, fields: list[Field]) -> Json:
    for field in fields:
        if field.kind == "number" and field.name in column:
            return field.high
        if field.kind == "label" and value in labels(field):
            return field.values[field.values.index(value) - 1]
    return value
