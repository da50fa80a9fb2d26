"""Failing on the requests that the system is expected to get wrong."""

from __future__ import annotations

import sys
from collections.abc import Callable

from fdekit import Call, Json, Plan, Task, Trial, note
from fdekit.tricks import with_extra


def failing(task: Task) -> Plan:
    yield Trial(raises=True)


def flagged(call: Call, flags: dict[str, Json]) -> Json:
    return with_extra(call, flags) if call.hard else call.carrier()


def ended(call: Call, end: Callable[[], object]) -> Json:
    """Ends the process on a hard request; answers given so far have been written."""
    if call.hard:
        note(end.__module__)
        sys.stdout.flush()
        end()
    return call.carrier()
