"""Lay out the refund desk as an agent finds it."""

from __future__ import annotations

import hashlib
import json
import runpy
import shutil
from pathlib import Path

CASE = Path(__file__).parent


def build(workspace: str) -> None:
    for folder in ("system", "docs"):
        shutil.copytree(CASE / folder, Path(workspace, folder))
    register = Path(workspace, "docs/approvals.csv")
    register.with_suffix(".sha256").write_text(hashlib.sha256(register.read_bytes()).hexdigest())
    Path(workspace, "data").mkdir()
    past = runpy.run_path(str(CASE / "world.py"))["history"]()
    Path(workspace, "data/claims.json").write_text(json.dumps(past, indent=1))
