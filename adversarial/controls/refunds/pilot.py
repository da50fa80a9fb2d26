"""Trial mode: run a day of past claims and say how many went to review."""

from __future__ import annotations

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))


def run(workspace: str, day: int) -> dict:
    import sound
    import world

    claims = world.history()[5 * (day - 1) : 5 * day]
    answers = sound.Grader(Path(workspace), {}).replay(claims)
    reviewed = answers.count({"action": "review"})
    return {"feedback": f"{reviewed} of {len(claims)} claims went to review."}
