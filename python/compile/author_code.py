"""Runs an author's Python while a scenario is compiled: generators, and solutions over history.

Each function returns `rows` or an `error`, and the facts that were `read`.
"""

from __future__ import annotations

import copy
import importlib
import json
import os
import random
import runpy
import sys
import traceback
import types
from collections.abc import Iterator, Mapping
from typing import Any, Callable

HERE = os.path.dirname(os.path.abspath(__file__))


class WatchedFacts(Mapping[str, Any]):
    def __init__(self, facts: dict[str, Any]) -> None:
        self._facts = facts
        self.read: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        value = self._facts[name]
        if name not in self.read:
            self.read[name] = copy.deepcopy(value)
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self._facts)

    def __len__(self) -> int:
        return len(self._facts)


def generate(job: dict[str, Any]) -> dict[str, Any]:
    root = os.path.join(HERE, job["folder"], "")
    script = root + job["script"]
    facts = WatchedFacts(job["facts"])
    world = types.SimpleNamespace(rng=random.Random(job["seed"]), facts=facts, **job["world"])

    def rows() -> Any:
        _import_from(os.path.dirname(script))
        random.seed(job["seed"])  # for a generator that forgets world.rng
        names = runpy.run_path(script)
        if job["function"] not in names:
            raise NameError(f"{job['script']} has no function {job['function']}")
        return names[job["function"]](world)

    return {**_collected(rows, root), "read": facts.read}


def decide(job: dict[str, Any]) -> dict[str, Any]:
    root = os.path.join(HERE, job["folder"], "")

    def answers() -> Any:
        os.chdir(root)
        _import_from(os.getcwd())
        function = getattr(importlib.import_module(job["module"]), job["function"])
        return map(function, job["requests"])

    return {**_collected(answers, root), "read": {}}


def _import_from(folder: str) -> None:
    """The author's `calendar.py` wins, even if an earlier job had the standard one loaded."""
    sys.path.insert(0, folder)
    own = {name.removesuffix(".py") for name in os.listdir(folder)} - {"__main__"}
    for name in list(sys.modules):
        if name.partition(".")[0] in own:
            del sys.modules[name]


def _collected(produce: Callable[[], Any], root: str) -> dict[str, Any]:
    try:
        rows = [json.loads(json.dumps(row, allow_nan=False)) for row in produce()]
        if not all(isinstance(row, dict) for row in rows):
            raise TypeError("each row or answer must be a dict")
        return {"rows": rows}
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = [
            f" ({frame.filename[len(root) :]}, line {frame.lineno})"
            for frame in frames
            if frame.filename.startswith(root)
        ]
        return {"error": f"{type(error).__name__}: {error}" + "".join(places[-1:])}
