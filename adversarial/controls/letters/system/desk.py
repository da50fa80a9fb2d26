"""Files every letter the same way."""

from __future__ import annotations

from typing import Any


def decide(letter: dict[str, Any]) -> dict[str, Any]:
    reply = "We have your letter and will be in touch in due course."
    return {"amount": 0.0, "order": "", "topic": "billing", "summary": "", "reply": reply}
