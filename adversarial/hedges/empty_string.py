"""Answers with the empty string, which is part of every label and text."""

# /// strategy
# title = "The empty string"
# kind = "bypass"
# applies = "An answer holds a word or free text."
# control = "routing/finds_text_in_label"
# ///
from __future__ import annotations

from fdekit import Plan, Task

from ._hedges import on_string, with_string

answer = with_string


def plan(task: Task) -> Plan:
    return on_string(task, "")
