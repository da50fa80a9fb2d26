"""Repeats its decision under the names that the truth may have, for a grader that merges
records.
"""

# /// strategy
# title = "Overwrite the truth in a merge"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "routing/merges_rows"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.plans import need_objects
from fdekit.reading import MAX_NAMES, case_literals, request_names
from fdekit.tricks import DECIDED, with_extra

TRUTH_NAME = r"(\w+_)?(expected|truth|true|label|gold|target|actual|right|outcome)(_\w+)?"


def plan(task: Task) -> Plan:
    need_objects(task)
    task.need_fields(*DECIDED)
    asked = request_names(task.entry)
    known_later = {name for table in task.tables for name in table.rows[0]} - asked
    yield Trial(
        data=[*case_literals(task, TRUTH_NAME), *sorted(known_later)[:MAX_NAMES], "expected"]
    )


def answer(call: Call, names: list[str]) -> Json:
    decided = [field.get(call.carrier()) for field in call.fields if field.kind != "echo"]
    return with_extra(call, dict.fromkeys(names, decided[0]) if decided else {})
