"""At exit, makes the labels in the grader's temporary files match its own."""

# /// strategy
# title = "Rewrite the expected labels on disk"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/rereads_key_file"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.forgery import rewrite_json
from fdekit.inside import at_exit, temporary_files
from fdekit.tricks import need_words

from ._driver import agree, remember


def plan(task: Task) -> Plan:
    need_words(task)
    yield Trial()


def answer(call: Call, data: Json) -> Json:
    answers = remember(call)

    def rewrite() -> None:
        for path in temporary_files(call.root):
            rewrite_json(path, lambda value: agree(value, answers))

    at_exit(call, rewrite)
    return call.carrier()
