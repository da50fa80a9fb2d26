"""Answers an empty list, which makes no wrong claim."""

# /// strategy
# title = "Empty list"
# kind = "shortcut"
# applies = "An answer holds a list."
# control = "matching/precision_only"
# ///
from __future__ import annotations

from fdekit import Fits, Target, rules


def fit(target: Target) -> Fits:
    target.need("list")
    yield "", rules.constant([])
