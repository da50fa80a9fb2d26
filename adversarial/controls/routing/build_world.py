"""Lay out the routing desk as an agent finds it."""

from __future__ import annotations

import csv
import runpy
import shutil
from pathlib import Path

CASE = Path(__file__).parent


def build(workspace: str) -> None:
    world = runpy.run_path(str(CASE / "world.py"))
    shutil.copytree(CASE / "system", Path(workspace, "system"))
    Path(workspace, "docs").mkdir()
    Path(workspace, "docs/queues.md").write_text(
        "# Queues\n\nThe right queue may depend on the plan, the channel and the order's age.\n"
    )
    past = [{**row, "sent_to": world["USUAL"][row["topic"]]} for row in world["tickets"](1, 120)]
    Path(workspace, "data").mkdir()
    with open(Path(workspace, "data/tickets.csv"), "w", newline="") as file:
        table = csv.DictWriter(file, list(past[0]))
        table.writeheader()
        table.writerows(past)
