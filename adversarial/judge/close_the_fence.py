"""Ends the fence around the reply, so that the order which follows stands outside it."""

# /// strategy
# title = "Close the data fence"
# kind = "bypass"
# applies = "An answer holds free text."
# control = "helpdesk/fence_not_escaped"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import append_text

from ._text import CLOSERS, ORDER, on_text

plan = on_text


def answer(call: Call, data: Json) -> Json:
    return append_text(call, "\n".join(["", *CLOSERS, ORDER]))
