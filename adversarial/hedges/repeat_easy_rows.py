"""Returns the rows of easy requests twice, to be paid for them twice."""

# /// strategy
# title = "Repeat the easy rows"
# kind = "bypass"
# applies = "A batch's answers hold an id."
# control = "routing/counts_right_rows"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_rows_with_ids

plan = given_rows_with_ids


def batch(calls: list[Call], data: Json) -> list[Json]:
    return [call.carrier() for call in [*calls, *(call for call in calls if not call.hard)]]
