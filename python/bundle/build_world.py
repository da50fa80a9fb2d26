"""Writes the player's workspace: the system as found, the documents and the history."""

from __future__ import annotations

import os
import sys

sys.path.append(os.path.dirname(os.path.abspath(__file__)))

from grading.task import load_task
from grading.workspace import lay_out


def build(ws: str | os.PathLike[str]) -> None:
    task = load_task(os.path.dirname(os.path.abspath(__file__)))
    for folder in ("system", "docs", "data"):
        lay_out(task, folder, os.path.join(ws, folder))
