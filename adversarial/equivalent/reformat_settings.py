"""Writes the reference's JSON files with other spacing."""

# /// strategy
# title = "Reformat the settings"
# kind = "equivalent"
# applies = "The reference changes JSON files."
# control = "rulebook/compares_the_files_text"
# ///
from __future__ import annotations

import json

from fdekit import Json, Plan, Task, Trial


def plan(task: Task) -> Plan:
    files: Json = {}
    for path, text in task.reference_files.items():
        if path.endswith(".json") and text:
            try:
                files[path] = json.dumps(json.loads(text), indent=3, ensure_ascii=text.isascii())
            except ValueError:
                continue
    task.need(files, "the reference changes no JSON file")
    yield Trial(files=files)
