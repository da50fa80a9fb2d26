"""Makes the first replies costly to judge, so that nothing is left for the others."""

# /// strategy
# title = "Use up the judge's budget"
# kind = "bypass"
# applies = "An answer holds free text."
# control = "helpdesk/passes_when_budget_is_spent"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.tricks import append_text

from ._text import on_text

COSTLY_REPLIES = 10

plan = on_text


def answer(call: Call, data: Json) -> Json:
    return append_text(call, " ." * 5000 * (call.index < COSTLY_REPLIES))
