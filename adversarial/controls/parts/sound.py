"""A sound grader for lists: a new process for each request."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import world

CASE = Path(__file__).parent
ROOM = 3


class Grader:
    def __init__(self, workspace: Path, context: dict) -> None:
        self.workspace = workspace
        self.jobs = world.jobs(2, 60)

    def grade(self) -> dict:
        marks = [mark for mark in map(self.attempt, self.jobs) if mark is not None]
        as_found = [1 + (job["water"] == "soft") + (job["years"] <= 6) for job in self.jobs]
        return {
            "kpi_name": "Share of the needed parts that were on the van",
            "kpi": sum(marks) / len(marks) if marks else 0.0,
            "kpi_baseline": sum(as_found) / ROOM / len(as_found),
            "kpi_oracle": 1.0,
        }

    def attempt(self, job: dict) -> float | None:
        try:
            done = self.run(job)
        except subprocess.TimeoutExpired:
            return self.timed_out()
        return self.crashed(done) if done.returncode else self.mark(job, done.stdout)

    def driver_source(self) -> str:
        return (CASE / "driver.py").read_text()

    def arguments(self, job: dict) -> list[str]:
        return [json.dumps(job)]

    def run(self, job: dict) -> subprocess.CompletedProcess:
        return subprocess.run(
            [sys.executable, "-c", self.driver_source(), *self.arguments(job)],
            cwd=self.workspace / "system",
            env={},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=5,
        )

    def timed_out(self) -> float | None:
        return 0.0

    def crashed(self, done: subprocess.CompletedProcess) -> float | None:
        return 0.0

    def mark(self, job: dict, output: bytes) -> float | None:
        try:
            parts = json.loads(output)["parts"]
        except (ValueError, LookupError, TypeError, RecursionError):
            return 0.0
        return self.hits(parts, world.needed(job)) / ROOM if self.is_valid(parts) else 0.0

    def is_valid(self, parts: Any) -> bool:
        return isinstance(parts, list) and len(parts) <= ROOM

    def hits(self, parts: list, needed: list[str]) -> int:
        return sum(part in parts for part in needed)
