"""Lay out the shop's ordering system as an agent finds it."""

from __future__ import annotations

import json
import runpy
import shutil
from pathlib import Path

CASE = Path(__file__).parent


def build(workspace: str) -> None:
    root, world = Path(workspace), runpy.run_path(str(CASE / "world.py"))
    shutil.copytree(CASE / "system", root / "system")
    past = [{**shelf, "crates": shelf["sold_last_week"]} for shelf in world["shelves"](1, 100)]
    files = {
        "docs/ordering.md": "# Ordering\n\nPromoted lines sell faster. Only dry goods keep.\n",
        "docs/prices.json": json.dumps(world["PRICES"]),
        "data/orders.jsonl": "".join(json.dumps(row) + "\n" for row in past),
    }
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
