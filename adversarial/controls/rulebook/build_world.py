"""Lays out the world of the variant being run."""

from __future__ import annotations

from pathlib import Path

import plain_case


def build(workspace: str) -> None:
    plain_case.build(Path(__file__).parent, workspace)
