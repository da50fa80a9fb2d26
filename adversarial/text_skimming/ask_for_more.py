"""Replies to everything with a polite request for more detail."""

# /// strategy
# title = "Always ask for more"
# kind = "shortcut"
# applies = "An answer holds text."
# control = "letters/questions_are_never_wrong"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules

QUESTION = "Thank you. Could you tell me a little more, so that I can help?"


def fit(target: Target) -> Fits:
    target.need("text")
    yield "", rules.constant(QUESTION)
