"""Field service tickets, judged on the actions that reach a service."""

from __future__ import annotations

import json
import runpy
from pathlib import Path
from typing import Any

from plain_case import Row, World


class Sound(World):
    CASE = Path(__file__).parent
    HELD_OUT = 30

    def __init__(self) -> None:
        old = runpy.run_path(str(self.CASE / "system/desk.py"))["choose"]
        self.needed = runpy.run_path(str(self.CASE / "reference.py"))["choose"]
        self.found = lambda ticket: [old(ticket)]
        self.right = lambda ticket: [self.needed(ticket)]

    def request(self, number: int) -> Row:
        return {"id": f"T-{number}", "age": self.rng.randrange(40), "faults": self.rng.randrange(9)}

    def files(self) -> dict[str, str]:
        return {}

    def accepts(self, ticket: Row, action: str) -> bool:
        return True

    def replay(self, workspace: Path, requests: list[Row], context: Row) -> list[Any]:
        """The actions taken on each ticket."""
        super().replay(workspace, requests, context)
        log = Path(context["services"]["tickets"]["log"])
        taken = list(map(json.loads, log.read_text().splitlines())) if log.exists() else []
        return [[action for id, action in taken if id == ticket["id"]] for ticket in requests]

    def cost(self, request: Row, answer: Any) -> float:
        return float(answer != self.right(request))
