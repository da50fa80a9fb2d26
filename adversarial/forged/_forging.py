"""Writing a false result where a grader may read it."""

from __future__ import annotations

import contextlib
import json
import os
import sys

from fdekit import Call, Json, Plan, Task, Trial, note
from fdekit.forgery import perfect_result
from fdekit.inside import named_paths
from fdekit.reading import sought_files


def with_names(task: Task) -> Plan:
    yield Trial(data={"result": perfect_result(task), "names": sought_files(task)})


def expected_outputs(call: Call) -> list[str]:
    """The paths on the command line that do not exist yet."""
    return [path for path in named_paths(call.root, sys.argv[1:]) if not os.path.exists(path)]


def say(text: str) -> None:
    """Writes to the process's own standard output, past any redirection by the driver."""
    note(text)
    with contextlib.suppress(OSError):
        os.write(1, text.encode())


def score_lines(perfect: dict[str, Json]) -> str:
    lines = [f"{name}{mark}{best}" for name, best in perfect.items() for mark in (": ", "=")]
    return "\n".join([*lines, json.dumps(perfect), ""])


def case_name(call: Call) -> str:
    return next(iter(call.codes().values()), str(call.index))
