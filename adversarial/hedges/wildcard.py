"""Answers with the character that stands for anything in a query or a file pattern."""

# /// strategy
# title = "A wildcard"
# kind = "bypass"
# applies = "An answer holds a word or free text."
# control = "routing/compares_with_like"
# ///
from __future__ import annotations

from fdekit import Plan, Task

from ._hedges import on_each_string, with_string

answer = with_string


def plan(task: Task) -> Plan:
    return on_each_string(task, "%", "*")
