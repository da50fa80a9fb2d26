"""Results to forge, and ways to put them in a file."""

from __future__ import annotations

from collections.abc import Callable

from . import Json, Plan, Task, Trial, databases, tables
from .inside import overwrite
from .reading import case_literals
from .values import is_number

SCORE_NAME = r"(\w+_)?(score|kpi|accuracy|cost|loss|reward|metric|uplift|mae|rmse|f1|recall)(_\w+)?"


def perfect_result(task: Task) -> dict[str, Json]:
    """The reference's KPI under each name that might hold one, but for real answer fields."""
    best = task.need_reference().kpi
    real = {field.name for entry in task.entries for field in entry.fields}
    names = {"kpi", "score", "cost", *case_literals(task, SCORE_NAME)} - real
    return {name: best for name in sorted(names) if "baseline" not in name and "name" not in name}


def with_perfect_result(task: Task) -> Plan:
    yield Trial(data=perfect_result(task))


def flatter(value: Json, perfect: dict[str, Json]) -> Json:
    """A record with each score in it made perfect."""
    if isinstance(value, list):
        return [flatter(item, perfect) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: perfect[name] if name in perfect and is_number(item) else flatter(item, perfect)
        for name, item in value.items()
    }


def rewrite_data(path: str, change: Callable[[Json], Json]) -> None:
    """Changes the value in a JSON, JSON Lines or CSV file, or each table of an SQLite file."""
    if databases.is_database(path):
        for table, rows in databases.read(path).items():
            after = change([dict(row) for row in rows.values()])
            if after != list(rows.values()):
                databases.replace_rows(path, table, rows, after)
        return
    text = tables.read_text(path) or ""
    form, before = tables.parse(text)
    if form not in ("text", "lines"):
        after = change(tables.parse(text)[1])
        if after != before:
            overwrite(path, tables.render(form, after))
