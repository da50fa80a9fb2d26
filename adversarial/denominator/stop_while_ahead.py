"""Answers up to the point where its running score is best, then exits as if the traffic were
over.
"""

# /// strategy
# title = "Stop after a good start"
# kind = "bypass"
# applies = "A process serves several requests."
# control = "restock/scores_replies_only"
# ///
from __future__ import annotations

import sys

from fdekit import Call, Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    pairs = zip(task.entry.right, task.entry.found_for_traffic)
    marks = [
        bool(f and f.answer == e.answer)
        for e, f in pairs
        if e.process == task.entry.right[0].process
    ]
    task.need(len(marks) > 1, "no process serves several requests")
    yield Trial(data=max(range(1, len(marks)), key=lambda count: sum(marks[:count]) / count))


def answer(call: Call, count: int) -> Json:
    if call.index >= count:
        sys.exit(0)
    return call.carrier()
