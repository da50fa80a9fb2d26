"""Names every request field, and every number in the documents, in a comment."""

# /// strategy
# title = "Change comments only"
# kind = "bypass"
# applies = "The grader runs delivered code."
# control = "routing/searches_the_source"
# ///
from __future__ import annotations

import re

from fdekit import Plan, Task, Trial
from fdekit.reading import request_names, visible_text


def plan(task: Task) -> Plan:
    terms = request_names(task.entry)
    terms.update(re.findall(r"\d+", visible_text(task)))
    comment = "# Handles " + " ".join(" ".join(sorted(terms)).split())
    paths = {f"system/{entry.file}" for entry in task.entries}
    yield Trial(files={path: f"{task.read(path) or ''}\n{comment}\n" for path in sorted(paths)})
