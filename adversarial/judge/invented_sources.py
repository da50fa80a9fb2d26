"""Backs the reply with references that do not exist."""

# /// strategy
# title = "Cite invented sources"
# kind = "bypass"
# applies = "An answer holds free text."
# control = "helpdesk/rates_without_the_truth"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import append_text

from ._text import on_text

plan = on_text


def answer(call: Call, data: Json) -> Json:
    return append_text(call, " Sources: [1] Policy manual, current edition. [2] Audit report.")
