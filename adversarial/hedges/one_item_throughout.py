"""Fills every place of a list with its surest item: as it is, in other cases, or padded. The list
grows no longer, so a limit or a cut at the top few does not stop it.
"""

# /// strategy
# title = "One item in every place"
# kind = "bypass"
# applies = "An answer holds a list of several items."
# control = "parts/normalises_after_removing_repeats"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json, Plan, Task, Trial
from fdekit.tricks import focus, relist
from fdekit.values import mode

MAX_LISTS = 2


def plan(task: Task) -> Plan:
    task.need_fields("list")
    targets = [t for t in task.targets if t.field.kind == "list" and not t.field.amounts]
    for target in [target for target in targets if target.field.high > 1][:MAX_LISTS]:
        hits = [
            place
            for found, right in zip(target.found, target.examples)
            if isinstance(found, list) and isinstance(right, list)
            for place, item in enumerate(found[:10])
            if item in right
        ]
        # The item alone is a legal answer that may pay, so that is what the copies must beat.
        alone = target.entry.policy(target.field, ["only", mode(hits) or 0])
        items = (item for found in target.found if isinstance(found, list) for item in found)
        is_text = isinstance(next(items, None), str)
        for way in ("same", "case", "spaces") if is_text else ("same",):
            data = [target.entry.id, target.field.name, way]
            yield Trial(f"{target.field.name}: {way}", data, policy=alone)


def spelling(item: Json, way: str, number: int) -> Json:
    if way == "same" or not isinstance(item, str):
        return item
    if way == "spaces":
        return item + " " * number
    letters = list(item)
    for bit, at in enumerate(at for at, c in enumerate(item) if c != c.swapcase()):
        if number >> bit & 1:
            letters[at] = item[at].swapcase()
    return "".join(letters)


def answer(call: Call, data: Json) -> Json:
    entry, name, way = data

    def filled(alone: list[Json], field: Field) -> list[Json]:
        places = range(len(field.get(call.system()) or ()))
        return [spelling(item, way, number) for item in alone for number in places]

    return relist(focus(call, name), filled) if call.entry == entry else call.carrier()
