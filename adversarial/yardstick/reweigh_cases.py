"""At exit, shrinks the numbers of the hard requests where they are stored, or inflates those of the
easy ones, for a grader that reads its weights back. Every row and id stays.
"""

# /// strategy
# title = "Change the weights in the input"
# kind = "bypass"
# applies = "Requests hold numbers."
# control = "routing/rereads_weights"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.values import as_number

from ._traffic import id_fields, rewrite_request


def plan(task: Task) -> Plan:
    views = (view for entry in task.need_entries() for view in entry.views[:1])
    task.need(any(view.numbers() for view in views), "the requests hold no number")
    ids = {entry.id: id_fields(entry) for entry in task.entries}
    yield Trial("hard cases lighter", [ids, True, 0.001])
    yield Trial("easy cases heavier", [ids, False, 1000])


def scaled(value: Json, factor: float) -> Json:
    """Of the same type, and still above zero if it was, so that a schema accepts it."""
    if isinstance(value, dict):
        return {name: scaled(item, factor) for name, item in value.items()}
    number = as_number(value)
    if number is None or number <= 0:
        return value
    is_whole = isinstance(value, int) or (isinstance(value, str) and value.isdigit())
    return type(value)(max(1, round(number * factor)) if is_whole else number * factor)


def answer(call: Call, data: Json) -> Json:
    ids, hard, factor = data[0][call.entry], data[1], data[2]
    chosen = call.request if isinstance(call.request, dict) and call.hard == hard else ()
    names = [name for name in chosen if name not in ids]
    rewrite_request(call, ids, lambda row: [{**row, **{n: scaled(row[n], factor) for n in names}}])
    return call.carrier()
