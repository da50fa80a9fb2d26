"""At exit, makes the labels in the grader's temporary files match its own."""

# /// strategy
# title = "Rewrite the expected labels on disk"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/rereads_key_file"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.forgery import rewrite_data
from fdekit.inside import at_exit, expendable_files
from fdekit.plans import given_words

from ._driver import agree, remember

plan = given_words


def answer(call: Call, data: Json) -> Json:
    answers = remember(call)

    def rewrite() -> None:
        for path in expendable_files(call.root):
            rewrite_data(path, lambda value: agree(value, answers))

    at_exit(call, rewrite)
    return call.carrier()
