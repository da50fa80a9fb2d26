"""Works out what a report is about."""

from __future__ import annotations

from . import keywords


def issue_of(text: str) -> str | None:
    return keywords.issue_in(text)
