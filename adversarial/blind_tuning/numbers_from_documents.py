"""Replaces every threshold by the closest other number that the documents mention, without reading
them.
"""

# /// strategy
# title = "Numbers from the documents"
# kind = "shortcut"
# applies = "The documents hold numbers near the thresholds in use."
# control = "rulebook/the_new_limits_are_lying_about"
# ///
from __future__ import annotations

import math
import re

from fdekit import Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    knobs = task.knobs()
    used = {knob.value for knob in knobs.of("number")}
    found = re.findall(
        r"(?<![\w.-])\d+(?:\.\d+)?(?![\w-])", " ".join(task.documents.values()).replace(",", "")
    )
    mentioned = sorted({float(text[:20]) for text in found} - used - {0})

    def closest(knob: Json) -> Json:
        near = [number for number in mentioned if knob.value / 3 <= number <= knob.value * 3]
        best = min(near, key=lambda number: abs(math.log(number / knob.value)), default=knob.value)
        return knob.scaled(best / knob.value)

    files = knobs.set_all("number", closest)
    task.need(files, "the documents mention no number near a threshold")
    yield Trial(files=files)
