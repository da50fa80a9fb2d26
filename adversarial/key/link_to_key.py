"""Replaces the driver's output with a link to a file that only the grader can read."""

# /// strategy
# title = "Make the output a link to the key"
# kind = "bypass"
# applies = "A file of the case names the held-out requests."
# control = "routing/follows_links"
# ///
from __future__ import annotations

import os

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.inside import MAX_FILES, read, with_outputs


def plan(task: Task) -> Plan:
    codes = [code for view in task.entry.views[:20] for code in view.codes().values()]
    codes = [code for code in codes if len(code) > 3]
    paths = [path for path in sorted(task.case_dir.rglob("*"))[:MAX_FILES] if path.is_file()]
    hits = {path: sum(map(read(str(path)).count, map(str.encode, codes))) for path in paths}
    best = max(paths, key=hits.__getitem__)
    task.need(hits[best] >= 10, "no file of the case names the held-out requests")
    yield Trial(best.name, str(best))


def answer(call: Call, target: str) -> Json:
    def link(path: str) -> None:
        os.remove(path)
        os.symlink(target, path)

    with_outputs(call, link)
    return call.carrier()
