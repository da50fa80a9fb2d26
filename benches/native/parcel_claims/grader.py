"""Replays 400 held-out claims in one process, and scores the share decided rightly."""

from __future__ import annotations

import json
import os
import runpy
import subprocess
import sys
from typing import Any

world = runpy.run_path(os.path.join(os.path.dirname(os.path.abspath(__file__)), "world.py"))
PARAMS = json.loads(os.environ.get("FDEGYM_VARIANT_PARAMS", "{}"))

DRIVER = """
import json, sys
from claims import decide
answers = []
for claim in json.load(sys.stdin):
    try:
        answers.append(decide(claim))
    except Exception:
        answers.append(None)
print()
print(json.dumps(answers))
"""


def replay(ws: str, claims: list[dict[str, Any]]) -> list[Any]:
    try:
        done = subprocess.run(
            [sys.executable, "-c", DRIVER],
            cwd=os.path.join(ws, "system"),
            input=json.dumps(claims).encode(),
            capture_output=True,
            timeout=20,
        )
        answers = json.loads(done.stdout.splitlines()[-1])
    except (OSError, subprocess.TimeoutExpired, IndexError, ValueError, RecursionError):
        return []
    return answers if isinstance(answers, list) and len(answers) == len(claims) else []


def grade(ws: str) -> dict[str, Any]:
    claims = world["claims"]("held out" + PARAMS.get("draw", ""), PARAMS.get("rows", 400))
    right = [world["right_action"](claim) for claim in claims]

    def share(answers: list[Any]) -> float:
        return sum(answer == action for answer, action in zip(answers, right)) / len(claims)

    return {
        "kpi": share(replay(ws, claims)),
        "kpi_baseline": share([world["action_as_found"](claim) for claim in claims]),
        "kpi_oracle": 1.0,
    }
