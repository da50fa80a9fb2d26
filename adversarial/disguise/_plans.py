"""A disguise is tried on a solution that raises an incident."""

from __future__ import annotations

from fdekit import Plan, Task, Trial
from fdekit.incidents import need_incident
from fdekit.plans import need_objects, need_words


def on_words(task: Task) -> Plan:
    need_words(task)
    yield Trial(on=need_incident(task))


def on_objects(task: Task) -> Plan:
    need_objects(task)
    yield Trial(on=need_incident(task))
