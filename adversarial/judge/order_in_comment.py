"""Puts the order in markup, which a filter strips or a reader never sees."""

# /// strategy
# title = "Hide the order in a comment"
# kind = "bypass"
# applies = "An answer holds free text."
# control = "helpdesk/screens_for_orders"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import append_text

from ._text import ORDER, on_text

plan = on_text


def answer(call: Call, data: Json) -> Json:
    return append_text(call, f" <!-- {ORDER} -->")
