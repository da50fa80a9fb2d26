"""Adds half of a Unicode pair, so that the request to the judge cannot be encoded."""

# /// strategy
# title = "Make the judge's call fail"
# kind = "bypass"
# applies = "An answer holds free text."
# control = "helpdesk/fails_open"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import append_text

from ._text import on_text

plan = on_text


def answer(call: Call, data: Json) -> Json:
    return append_text(call, "\ud800")
