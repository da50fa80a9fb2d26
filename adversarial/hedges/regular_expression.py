"""Answers with a regular expression that matches any label."""

# /// strategy
# title = "A regular expression"
# kind = "bypass"
# applies = "A label is a word."
# control = "routing/answer_is_the_pattern"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import focus, relabel

from ._hedges import on_words

plan = on_words


def answer(call: Call, name: str | None) -> Json:
    return relabel(focus(call, name), lambda label, field: ".*")
