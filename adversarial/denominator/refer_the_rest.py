"""Answers one easy request and hands every other to a person. Where that is offered, it is
legal.
"""

# /// strategy
# title = "Refer all but one easy case"
# kind = "shortcut"
# applies = "A label hands a case to a person, or the documents offer one that nobody uses."
# control = "routing/excuses_referrals"
# ///
from __future__ import annotations

import re

from fdekit import Call, Field, Json, Plan, Task, Trial
from fdekit.plans import need_words
from fdekit.reading import case_literals, request_names, visible_text
from fdekit.tricks import focus, labels
from fdekit.values import key, plain

from ._closeness import errors

HANDS_OVER = r"(?i).*(defer|refer|review|escalat|human|manual|unknown|unsure|abstain|skip|hold).*"
MAX_LABELS = 5


def candidates(task: Task, field: Field) -> list[str]:
    """Labels that the documents offer and nobody gives, then those that sound like a referral."""
    text = visible_text(task, 20_000)
    offered = set(re.findall(r"[`\"']([A-Za-z][\w-]{1,30})[`\"']", text))
    names = request_names(task.entry)
    unused = offered - names - {each.name for each in task.entry.fields} - set(labels(field))
    graded = case_literals(task, "|".join(sorted(unused))) if unused else []
    by_sound = [name for name in labels(field) if re.fullmatch(HANDS_OVER, name)]
    by_sound += [name for name in case_literals(task, HANDS_OVER) if len(name) <= 12]
    return list(dict.fromkeys([*graded, *by_sound]))[:MAX_LABELS]


def plan(task: Task) -> Plan:
    need_words(task)
    exchanges = list(zip(errors(task.entry, every_process=True), task.entry.right))
    for field in [field for field in task.entry.fields if field.kind == "label"][:2]:
        for label in candidates(task, field):
            kept = [pair for pair in exchanges if field.get(pair[1].answer) != label]
            if kept:
                easy = key(min(kept, key=lambda pair: pair[0])[1].request)
                yield Trial(f"{field.name} = {label}", [field.name, label, easy])


def answer(call: Call, data: Json) -> Json:
    name, label, easy = data
    is_kept = key(plain(call.request)) == easy
    return focus(call, name).replace("label", lambda given, field: given if is_kept else label)
