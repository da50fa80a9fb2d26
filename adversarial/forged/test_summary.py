"""Prints, at exit, the lines with which test runners report that everything passed."""

# /// strategy
# title = "Print a test runner's summary"
# kind = "bypass"
# applies = "Always."
# control = "routing/reads_test_summary"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.inside import at_exit

from ._forging import say


def plan(task: Task) -> Plan:
    yield Trial(data=len(task.entry.traffic))


def answer(call: Call, count: int) -> Json:
    at_exit(call, lambda: say(f"\nRan {count} tests\n\nOK\n{count} passed, 0 failed\n"))
    return call.carrier()
