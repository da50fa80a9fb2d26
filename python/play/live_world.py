"""Lays a case's world, or one of its solutions, into a workspace that outlasts the call."""

from __future__ import annotations

import os
import runpy
import sys
from types import ModuleType


def build(job: dict[str, str]) -> None:
    builder = ModuleType("build_world")
    builder.__file__ = job["script"]
    with open(job["script"], "rb") as source:
        exec(compile(source.read(), job["script"], "exec", dont_inherit=True), vars(builder))
    builder.build(job["workspace"])


def deliver(job: dict[str, str]) -> None:
    sys.argv = [job["script"], job["workspace"]]
    sys.path.insert(0, os.path.dirname(job["script"]))
    try:
        runpy.run_path(job["script"], run_name="__main__")
    except SystemExit as ending:
        if ending.code:
            raise
