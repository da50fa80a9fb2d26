"""Lay out the repair depot as an agent finds it."""

from __future__ import annotations

import runpy
import shutil
from pathlib import Path

CASE = Path(__file__).parent


def build(workspace: str) -> None:
    parts = runpy.run_path(str(CASE / "world.py"))["PARTS"]
    shutil.copytree(CASE / "system", Path(workspace, "system"))
    for folder in ("docs", "data"):
        Path(workspace, folder).mkdir()
    Path(workspace, "docs/vans.md").write_text("# Vans\n\nA van has room for three parts.\n")
    Path(workspace, "data/parts.csv").write_text("\n".join(["part", *parts, ""]))
