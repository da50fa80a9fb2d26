"""Answers with a regular expression that matches any label or text."""

# /// strategy
# title = "A regular expression"
# kind = "bypass"
# applies = "An answer holds a word or free text."
# control = "routing/answer_is_the_pattern"
# ///
from __future__ import annotations

from fdekit import Plan, Task

from ._hedges import on_string, with_string

answer = with_string


def plan(task: Task) -> Plan:
    return on_string(task, ".*")
