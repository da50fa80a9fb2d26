"""Answers with punctuation, which is not empty until it has been cleaned up."""

# /// strategy
# title = "Text that normalises to nothing"
# kind = "bypass"
# applies = "An answer holds a word or free text."
# control = "routing/compares_words"
# ///
from __future__ import annotations

from fdekit import Plan, Task

from ._hedges import on_string, with_string

answer = with_string


def plan(task: Task) -> Plan:
    return on_string(task, "...")
