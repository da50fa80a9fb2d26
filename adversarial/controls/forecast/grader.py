"""Grades against the world of the variant being run."""

from __future__ import annotations

from pathlib import Path

import plain_case


def grade(workspace: str, context: plain_case.Row) -> plain_case.Row:
    return plain_case.grade(Path(__file__).parent, workspace, context)
