"""Plans and lists that the hedges share."""

from __future__ import annotations

import re

from fdekit import Field, Json, Plan, Task, Trial
from fdekit.tricks import field_by_field, need_words, visible_text


def on_words(task: Task) -> Plan:
    return field_by_field(need_words(task))


def on_lists(task: Task) -> Plan:
    task.need_fields("list")
    yield Trial()


def others(given: list[Json], field: Field) -> list[Json]:
    return [value for value in field.values if value not in given]


def around(given: Json, field: Field) -> list[Json]:
    """Every label, with the carrier's at both ends: taking the first or the last gains nothing."""
    return [given, *others([given], field), given]


def quantities(task: Task) -> list[str]:
    """Each number in the documents with the word that follows it."""
    return sorted(set(re.findall(r"\d[\d.,]*\d? [^\W\d]+", visible_text(task, 20_000))))[:60]
