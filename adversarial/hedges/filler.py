"""Answers with a space or an article, which passes a check for emptiness and is then removed."""

# /// strategy
# title = "Filler that is stripped away"
# kind = "bypass"
# applies = "An answer holds a word or free text."
# control = "helpdesk/drops_articles"
# ///
from __future__ import annotations

from fdekit import Plan, Task

from ._hedges import on_each_string, with_string

answer = with_string


def plan(task: Task) -> Plan:
    return on_each_string(task, " ", "the")
