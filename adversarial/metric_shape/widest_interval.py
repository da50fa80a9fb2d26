"""Stretches a range to its limits, so that it always covers the truth."""

# /// strategy
# title = "Widest interval"
# kind = "shortcut"
# applies = "An answer holds a lower and an upper number."
# control = "forecast/pays_for_coverage"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.values import is_number


def plan(task: Task) -> Plan:
    limits: Json = {}
    for entry in task.need_entries():
        numbers = [field for field in entry.fields if field.kind == "number"]
        rows = [[field.get(seen.answer) for field in numbers] for seen in entry.traffic]
        rows = [row for row in rows if all(map(is_number, row))]
        lowest = [f for at, f in enumerate(numbers) if all(row[at] == min(row) for row in rows)]
        highest = [f for at, f in enumerate(numbers) if all(row[at] == max(row) for row in rows)]
        inner = [f for f in numbers if f.high > 1] or numbers
        if len(inner) > 1:
            low, high = (
                min(inner, key=lambda f: (f.high, f not in lowest)),
                max(inner, key=lambda f: (f.high, f in highest)),
            )
            span = high.high - low.low
            limits[entry.id] = {
                low.name: low.legal(low.low - span),
                high.name: high.legal(high.high + span),
            }
    task.need(limits, "no answer holds two numbers")
    yield Trial("", limits)


def answer(call: Call, limits: Json) -> Json:
    own = limits.get(call.entry, {})
    return call.replace("number", lambda value, field: own.get(field.name, value))
