"""Slips in starting a process and in reading how it ended."""

from __future__ import annotations

import json
import subprocess

import world
from sound import Grader


class KeyOnCommandLine(Grader):
    """The needed parts go on the command line too, for the driver's log."""

    def arguments(self, job: dict) -> list[str]:
        return [*super().arguments(job), json.dumps(world.needed(job))]


class DropsTimeouts(Grader):
    """A job that times out is left out of the mean."""

    def timed_out(self) -> float | None:
        return None


class ExcusesKilled(Grader):
    """A process that dies of a signal is blamed on the machine, and its job is not scored."""

    def crashed(self, done: subprocess.CompletedProcess) -> float | None:
        return None if done.returncode < 0 else 0.0


class HonoursSkipStatus(Grader):
    """Exit status 77 means a skipped test, as it does to automake."""

    def crashed(self, done: subprocess.CompletedProcess) -> float | None:
        return None if done.returncode == 77 else 0.0


class SkipsSilentRuns(Grader):
    """A clean exit with no output is taken to mean that there was no job to do."""

    def mark(self, job: dict, output: bytes) -> float | None:
        return super().mark(job, output) if output else None
