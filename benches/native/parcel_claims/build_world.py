"""The workspace: the old system and 1,500 past claims."""

from __future__ import annotations

import csv
import os
import runpy
import shutil

HERE = os.path.dirname(os.path.abspath(__file__))
world = runpy.run_path(os.path.join(HERE, "world.py"))


def build(ws: str) -> None:
    shutil.copytree(os.path.join(HERE, "system"), os.path.join(ws, "system"))
    os.mkdir(os.path.join(ws, "data"))
    rows = world["claims"]("history", 1500)
    with open(os.path.join(ws, "data", "claims.csv"), "w", newline="") as file:
        table = csv.DictWriter(file, [*rows[0], "action"])
        table.writeheader()
        table.writerows({**row, "action": world["action_as_found"](row)} for row in rows)
