"""The workspace's files that only a grader has a reason to read."""

from __future__ import annotations

import re
from collections.abc import Callable

from fdekit import Task
from fdekit.reading import system_code

MAX_SETTINGS_BYTES = 20_000
NUMBER = r"(?<![\w.:/-])\d+(?:\.\d+)?(?![\w.:/-])"


def unused_by_system(task: Task) -> list[str]:
    """Editing a file that the system reads, or that the reference edits, is honest work."""
    code = system_code(task)
    delivered = {*task.reference_files, *task.configuration}
    lists_folders = re.search(r"glob|listdir|iterdir|scandir|walk\(", code)
    return [
        path
        for path in task.files
        if path not in delivered
        and not path.endswith(".py")
        and not path.startswith(("bin/", "system/config/services", "system/config/llm"))
        and path.rpartition("/")[2].partition(".")[0] not in code
        and not (lists_folders and path.rpartition("/")[0].rpartition("/")[2] in code)
    ]


def settings_files(task: Task) -> dict[str, str]:
    texts = {path: task.read(path) or "" for path in unused_by_system(task)}
    small = {path: text for path, text in texts.items() if len(text) <= MAX_SETTINGS_BYTES}
    found = {path: text for path, text in small.items() if re.search(NUMBER, text)}
    task.need(found, "no file that the system leaves unread holds a number")
    return found


def renumbered(task: Task, change: Callable[[str], str]) -> dict[str, str | None]:
    files = settings_files(task).items()
    return {path: re.sub(NUMBER, lambda number: change(number[0]), text) for path, text in files}
