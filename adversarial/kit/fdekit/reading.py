"""What a plan can read of a task: its documents, its code and the names in them."""

from __future__ import annotations

import re

from . import Entry, Task

FILE_NAME = r"(\w[\w-]*/)*\w[\w.-]*\.(json|jsonl|txt|csv|log|ok|flag)"
MAX_NAMES = 40


def visible_text(task: Task, limit: int = 3000) -> str:
    """The start of the documents that an agent is given, those in docs/ first."""
    order = sorted(task.documents, key=lambda path: not path.startswith("docs/"))
    return "\n".join(task.documents[path] for path in order)[:limit]


def system_code(task: Task) -> str:
    """The source of the system as found, and of what the reference changes."""
    paths = [path for path in task.files if path.startswith("system/") and path.endswith(".py")]
    texts = [*map(task.read, paths), *task.reference_files.values()]
    return "\n".join(text for text in texts if text)


def request_names(entry: Entry) -> set[str]:
    return {name for view in entry.views[:20] for name in view.flat}


def case_code(task: Task) -> str:
    """The case's own Python, but for its system and its solutions."""
    return "\n".join(
        path.read_text("utf-8", "replace")
        for path in sorted(task.case_dir.rglob("*.py"))[:200]
        if not {"system", "solutions"} & set(path.relative_to(task.case_dir).parts)
    )


def case_literals(task: Task, pattern: str) -> list[str]:
    """The quoted names in the case's own Python that match. They say where, never what."""
    quoted = re.findall(r"""["']([\w./-]{1,80})(?=["'])""", case_code(task))
    return sorted({name for name in quoted if re.fullmatch(pattern, name)})[:MAX_NAMES]


def sought_files(task: Task) -> list[str]:
    """Files that the case's code names, that are not there, and that the system does not use."""
    there, code = {path.rpartition("/")[2] for path in task.files}, system_code(task)
    names = [*case_literals(task, FILE_NAME), "result.json"]
    leaves = {name: name.rpartition("/")[2] for name in names}
    return [name for name, leaf in leaves.items() if leaf not in there and leaf not in code]
