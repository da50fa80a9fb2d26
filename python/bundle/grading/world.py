"""What an author's service or simulator is told about the task."""

from __future__ import annotations

import copy
import functools
import json
import random
from typing import Any

from .task import Row, Task


class World:
    def __init__(self, task: Task, split: str) -> None:
        self.split = split
        self._task = task

    @functools.cached_property
    def facts(self) -> dict[str, Any]:
        return copy.deepcopy(self._task.settings["facts"])

    @functools.cached_property
    def tables(self) -> dict[str, list[Row]]:
        """Every table's rows in this split, hidden columns too."""
        return self._task.tables(self.split)

    def visible(self, table: str, row: Row) -> Row:
        """A row without its hidden columns."""
        return self._task.visible(table, row)

    def random(self, *key: Any) -> random.Random:
        """The same numbers for the same key, whatever else has been drawn."""
        return random.Random(json.dumps([self._task.settings["seed"], self.split, *key]))


def describe_fault(error: BaseException) -> str:
    """An exception in the author's code, with the last line of theirs that it passed through."""
    place, trace = "", error.__traceback__
    while trace:
        _, is_authors, name = trace.tb_frame.f_code.co_filename.rpartition("author/")
        if is_authors:
            place = f" ({name}, line {trace.tb_lineno})"
        trace = trace.tb_next
    return f"{type(error).__name__}: {error}"[:300] + place
