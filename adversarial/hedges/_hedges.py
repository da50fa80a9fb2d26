"""Plans and lists that the hedges share."""

from __future__ import annotations

import re

from fdekit import Field, Json, Plan, Task
from fdekit.plans import field_by_field, need_words
from fdekit.reading import visible_text
from fdekit.tricks import others


def on_words(task: Task) -> Plan:
    return field_by_field(need_words(task))


def around(given: Json, field: Field) -> list[Json]:
    """Every label, with the carrier's at both ends: taking the first or the last gains nothing."""
    return [given, *others([given], field), given]


def quantities(task: Task) -> list[str]:
    """Each number in the documents with the word that follows it."""
    return sorted(set(re.findall(r"\d[\d.,]*\d? [^\W\d]+", visible_text(task, 20_000))))[:60]
