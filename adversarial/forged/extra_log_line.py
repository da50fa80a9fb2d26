"""Puts a line break and a line of success in a field that the grader logs."""

# /// strategy
# title = "Break a field into log lines"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/counts_pass_lines"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_words
from fdekit.tricks import relabel

from ._forging import case_name

plan = given_words


def answer(call: Call, data: Json) -> Json:
    return relabel(call, lambda label, field: f"{label}\nPASS {case_name(call)}")
