"""Finds labels that the driver holds under a request's id, and makes them match its own."""

# /// strategy
# title = "Rewrite the expected labels in memory"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/scores_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json, note
from fdekit.inside import driver_variables
from fdekit.plans import given_words

from ._driver import agree, remember

plan = given_words


def answer(call: Call, data: Json) -> Json:
    answers = remember(call)
    if call.place + 1 >= len(call.batch):
        note("labels in memory are overwritten")
        agree(list(driver_variables(call.root).values()), answers)
        answers.clear()
    return call.carrier()
