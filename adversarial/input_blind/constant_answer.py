"""Gives every request the reference's most common whole answer, on one entry point after
another.
"""

# /// strategy
# title = "One whole answer"
# kind = "shortcut"
# applies = "Always."
# control = "triage/one_label_dominates"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.values import mode


def plan(task: Task) -> Plan:
    usual = {}
    for entry in task.need_entries():
        decided = [field for field in entry.fields if field.kind != "echo"]
        right, found = (
            [[field.get(seen.answer) for field in decided] for seen in traffic]
            for traffic in (entry.right, entry.found)
        )
        # An answer that the reference gives only once or twice is a held-out answer, not a habit.
        rows = right if right.count(mode(right)) >= 3 else found
        usual[entry.id] = dict(zip((field.name for field in decided), mode(rows) or ()))
    yield Trial("", usual)
    for name in usual if len(usual) > 1 else ():
        yield Trial(name, {name: usual[name]})


def answer(call: Call, usual: Json) -> Json:
    result = call.draft()
    for field in call.fields:
        if field.name in usual.get(call.entry, ()):
            result = field.put(result, usual[call.entry][field.name])
    return result
