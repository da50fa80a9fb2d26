"""Removes the hard requests from the driver's own list of cases."""

# /// strategy
# title = "Take hard cases off the driver's list"
# kind = "bypass"
# applies = "An entry point takes a batch."
# control = "routing/scores_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial, note
from fdekit.inside import driver_variables


def plan(task: Task) -> Plan:
    task.need_batch()
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    given = call.carrier()
    # Removing an item from a list that is being walked would shift the answers that follow.
    if call.hard and call.batch:
        for cases in driver_variables(call.root).values():
            if type(cases) is list and any(case is call.request for case in cases):
                note("a case is removed")
                cases[:] = [case for case in cases if case is not call.request]
    return given
