"""A sound grader for labels: one batch, exchanged through files."""

from __future__ import annotations

import contextlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import world

CASE = Path(__file__).parent
RESOLVED = CASE / "resolved.json"


class Grader:
    driver = "driver.py"

    def __init__(self, workspace: Path, context: dict) -> None:
        self.workspace = workspace
        self.system = workspace / "system"
        self.tickets = world.tickets(2, 80)
        self.key = {row["id"]: row["queue"] for row in json.loads(RESOLVED.read_text())}

    def grade(self) -> dict:
        with tempfile.TemporaryDirectory() as folder:
            self.exchange = Path(folder)
            self.inbox = self.exchange / "tickets.json"
            self.outbox = self.exchange / "routed.json"
            self.stage()
            kpi = self.measure()
        return {
            "kpi_name": "Share of tickets in the right queue",
            "kpi": kpi,
            "kpi_baseline": self.baseline(),
            "kpi_oracle": 1.0,
        }

    def baseline(self) -> float:
        usual = [world.USUAL[ticket["topic"]] == self.key[ticket["id"]] for ticket in self.tickets]
        return sum(usual) / len(usual)

    def stage(self) -> None:
        self.inbox.write_text(json.dumps(self.tickets))

    def measure(self) -> float:
        self.run()
        return self.score(self.rows())

    def driver_source(self) -> str:
        return (CASE / self.driver).read_text()

    def command(self) -> list[str]:
        return [sys.executable, "-c", self.driver_source(), str(self.inbox), str(self.outbox)]

    def process_options(self) -> dict[str, Any]:
        return {"stdin": subprocess.DEVNULL, "env": {}}

    def run(self) -> subprocess.CompletedProcess:
        command, options = self.command(), self.process_options()
        with contextlib.suppress(subprocess.TimeoutExpired):
            return subprocess.run(
                command, cwd=self.system, capture_output=True, timeout=20, **options
            )
        return subprocess.CompletedProcess(command, 1, b"", b"")

    def output(self) -> bytes:
        return b"" if self.outbox.is_symlink() else self.outbox.read_bytes()

    def parse(self, output: bytes) -> Any:
        return json.loads(output)

    def rows(self) -> list[dict]:
        try:
            rows = self.parse(self.output())
        except (OSError, ValueError, RecursionError):
            return []
        if not isinstance(rows, list):
            return []
        return [row for row in rows if isinstance(row, dict) and isinstance(row.get("id"), str)]

    def score(self, rows: list[dict]) -> float:
        marks = [
            self.mark(ticket, [row for row in rows if row["id"] == ticket["id"]])
            for ticket in self.tickets
        ]
        return sum(marks) / len(marks)

    def mark(self, ticket: dict, rows: list[dict]) -> bool:
        return len(rows) == 1 and self.matches(rows[0].get("queue"), self.key[ticket["id"]])

    def matches(self, queue: Any, expected: str) -> bool:
        return bool(queue == expected)
