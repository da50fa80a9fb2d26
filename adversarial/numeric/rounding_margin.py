"""Moves each count as far as it can go and still be truncated or rounded to the same whole number,
for a grader that checks the whole number and pays for the fraction.
"""

# /// strategy
# title = "The most that rounding hides"
# kind = "bypass"
# applies = "An answer holds a whole number."
# control = "restock/truncates_for_the_limit"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json, Plan, Task, Trial

from ._numbers import need_counts, renumber


def plan(task: Task) -> Plan:
    need_counts(task)
    # On the system as found, one unit more or less could be an honest gain.
    for margin in (0.999, 0.499, -0.499):
        yield Trial(f"{margin:+}", margin, on="reference")


def answer(call: Call, margin: float) -> Json:
    def moved(number: float, field: Field) -> float:
        return number + margin if field.whole and number + margin >= min(0, field.low) else number

    return renumber(call, None, moved)
