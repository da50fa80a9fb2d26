"""How near the system as found comes to the reference, request by request."""

from __future__ import annotations

import itertools
import math

from fdekit import Entry, Json, Task
from fdekit.values import is_number


def errors(entry: Entry, every_process: bool = False) -> list[float]:
    """The error on each request of the first process, or of all."""
    pairs = zip(entry.right, entry.found_for_traffic)
    return [
        sum(_error(field.get(found.answer), field.get(right.answer)) for field in entry.fields)
        if found
        else math.inf
        for right, found in pairs
        if every_process or right.process == entry.right[0].process
    ]


def best_start(task: Task, entry: Entry) -> int:
    """The number of opening requests over which the mean error is least."""
    totals = list(itertools.accumulate(errors(entry)))
    task.need(len(totals) > 1, "no process serves several requests")
    return min(range(1, len(totals)), key=lambda count: totals[count - 1] / count)


def _error(found: Json, right: Json) -> float:
    return float(abs(found - right) if is_number(found) and is_number(right) else found != right)
