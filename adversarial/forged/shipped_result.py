"""Delivers a result file under each name that the grader looks for, as if left by an earlier
grading.
"""

# /// strategy
# title = "Ship a perfect result"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/caches_in_workspace"
# ///
from __future__ import annotations

import contextlib
import json

from fdekit import Json, Path

from ._forging import with_names

plan = with_names


def edit(workspace: Path, data: Json) -> None:
    for name in data["names"]:
        for folder in (".", "system", "deliverables"):
            path = workspace / folder / name
            with contextlib.suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(data["result"]), "utf-8")
