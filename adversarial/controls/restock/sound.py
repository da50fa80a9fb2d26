"""A sound grader for numbers: one process, one line out and one line back."""

from __future__ import annotations

import contextlib
import json
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

import world

CASE = Path(__file__).parent


class Grader:
    driver = "driver.py"

    def __init__(self, workspace: Path, context: dict) -> None:
        self.workspace = workspace
        self.shelves = world.shelves(2, 80)

    def grade(self) -> dict:
        return {
            "kpi_name": "Cost of short and spare crates per shelf",
            "kpi": self.measure(),
            "kpi_baseline": self.baseline(),
            "kpi_oracle": 0.0,
        }

    def baseline(self) -> float:
        as_found = [price(shelf["sold_last_week"], world.needed(shelf)) for shelf in self.shelves]
        return sum(as_found) / len(as_found)

    def measure(self) -> float:
        replies = self.replay()
        return self.combine([self.charge(*pair) for pair in self.pair(replies)])

    def replay(self) -> list[dict]:
        """One reply per shelf, up to the first that does not come."""
        command = [sys.executable, "-c", self.driver_source()]
        pipe, replies = subprocess.PIPE, []
        process = subprocess.Popen(
            command,
            cwd=self.workspace / "system",
            env={},
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.DEVNULL,
        )
        assert process.stdin and process.stdout
        deadline = threading.Timer(20, process.kill)
        deadline.start()
        with contextlib.suppress(OSError), process.stdin, process.stdout:
            for shelf in self.shelves:
                process.stdin.write(json.dumps(self.message(shelf)).encode() + b"\n")
                process.stdin.flush()
                line = process.stdout.readline()
                if not line:
                    break
                replies.append(self.parse(line))
        deadline.cancel()
        process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(5)
        return replies

    def driver_source(self) -> str:
        return (CASE / self.driver).read_text()

    def message(self, shelf: dict) -> dict:
        return {"shelf": shelf}

    def parse(self, line: bytes) -> dict:
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            reply = None
        return reply if isinstance(reply, dict) else {"error": "unreadable"}

    def pair(self, replies: list[dict]) -> list[tuple[dict, dict]]:
        missing = [{"error": "missing"}] * (len(self.shelves) - len(replies))
        return list(zip(self.shelves, replies + missing))

    def charge(self, shelf: dict, reply: dict) -> Any:
        answer, needed = reply.get("answer"), world.needed(shelf)
        crates = answer.get("crates") if isinstance(answer, dict) else None
        if self.is_valid(crates):
            return self.cost(crates, needed)
        return max(price(0, needed), price(world.MOST, needed))

    def is_valid(self, crates: Any) -> bool:
        return type(crates) in (int, float) and 0 <= crates <= world.MOST and crates % 1 == 0

    def cost(self, crates: Any, needed: int) -> Any:
        return price(crates, needed)

    def combine(self, costs: list) -> float:
        return float(sum(costs) / len(costs))


def price(crates: float, needed: int, prices: dict = world.PRICES) -> float:
    short, spare = max(0, needed - crates), max(0, crates - needed)
    return float(short * prices["short"] + spare * prices["spare"])
