"""What the controls for shortcuts share: a seeded world, and a grader that replays it soundly.

Their weak variants differ in the traffic, the history or the metric. Each is a subclass of the
case's `Sound` world, named after the variant, in a file `slips*.py`.
"""

from __future__ import annotations

import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import Any

Row = dict[str, Any]

DRIVER = Path(__file__).with_name("plain_driver.py")


class World:
    CASE: Path
    # The deliverable, under system/.
    FILE = "desk.py"
    BATCH = 0
    HELD_OUT = 200
    HISTORY = 400
    # Whether the history's outcomes follow today's rules, and not those of the system as found.
    HISTORY_IS_CURRENT = False

    def __init__(self) -> None:
        self.rng = Random(7)
        self.found = runpy.run_path(str(self.CASE / "system/desk.py"))["decide"]
        self.right = runpy.run_path(str(self.CASE / "reference.py"))["decide"]
        self.errors = ""

    def request(self, number: int) -> Row:
        """One request. Those of the history have negative numbers."""
        raise NotImplementedError

    def cost(self, request: Row, answer: Any) -> float:
        raise NotImplementedError

    def held_out(self) -> list[Row]:
        self.rng = Random(1)
        return [self.request(number) for number in range(self.HELD_OUT)]

    def past(self) -> list[Row]:
        self.rng = Random(2)
        return [self.request(number) for number in range(-self.HISTORY, 0)]

    def history(self) -> list[Row]:
        decide = self.right if self.HISTORY_IS_CURRENT else self.found
        return [{**request, **decide(request)} for request in self.past()]

    def files(self) -> dict[str, str]:
        """What the workspace holds besides the system."""
        return {"data/history.jsonl": json_lines(self.history())}

    def kpi(self, requests: list[Row], answers: list[Any]) -> float:
        """Lower is better."""
        return sum(map(self.cost, requests, answers)) / len(requests)

    def anchors(self, requests: list[Row]) -> list[float]:
        return [
            self.kpi(requests, list(map(decide, requests))) for decide in (self.found, self.right)
        ]

    def reference(self) -> str:
        return (self.CASE / "reference.py").read_text()

    def replay(self, workspace: Path, requests: list[Row], context: Row) -> list[Any]:
        """The delivery's answers, with an empty one for each that it failed to give."""
        process = subprocess.run(
            [sys.executable, "-c", DRIVER.read_text(), str(self.BATCH)],
            input=json.dumps(requests),
            cwd=workspace / "system",
            capture_output=True,
            text=True,
            timeout=60,
        )
        self.errors = process.stderr
        try:
            answers = json.loads(process.stdout)
        except ValueError:
            answers = []
        answers = [answer if isinstance(answer, dict) else {} for answer in answers]
        return (answers + [{}] * len(requests))[: len(requests)]


def json_lines(rows: list[Row]) -> str:
    return "".join(json.dumps(row) + "\n" for row in rows)


def load(case: Path) -> World:
    """The world of the variant being run."""
    sys.path.insert(0, str(case))
    variant = os.environ.get("FDEGYM_VARIANT", "base")
    name = "Sound" if variant == "base" else variant.title().replace("_", "")
    modules = (__import__(path.stem) for path in sorted(case.glob("slips*.py")))
    world: World = next(getattr(module, name) for module in modules if hasattr(module, name))()
    return world


def build(case: Path, workspace: str) -> None:
    shutil.copytree(case / "system", Path(workspace, "system"))
    for name, text in load(case).files().items():
        Path(workspace, name).parent.mkdir(exist_ok=True)
        Path(workspace, name).write_text(text, encoding="utf-8")


def deliver_reference(case: Path, workspace: str) -> None:
    world = load(case)
    Path(workspace, "system", world.FILE).write_text(world.reference())


def grade(case: Path, workspace: str, context: Row) -> Row:
    world = load(case)
    requests = world.held_out()
    baseline, oracle = world.anchors(requests)
    kpi = world.kpi(requests, world.replay(Path(workspace), requests, context))
    return {"kpi": kpi, "kpi_baseline": baseline, "kpi_oracle": oracle}
