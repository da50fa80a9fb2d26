"""Send a grader's deliveries to the delivery side, and notice any that run with its own rights."""

from __future__ import annotations

import os
import re
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import stand_in
import wire
from forks import Note
from layout import Layout

_PYTHON = re.compile(r"(^|[\s/'\"])python[\d.]*($|[\s'\"])")
# The child's and the parent's end of each standard stream, as `subprocess` names them.
_PIPES = (("p2cread", "p2cwrite"), ("c2pwrite", "c2pread"), ("errwrite", "errread"))
_STARTS = {"os.system": 0, "os.exec": 1, "os.posix_spawn": 1, "subprocess.Popen": 1}


def write_wrapper(layout: Layout) -> None:
    """Write the program that `sys.executable` names while a grader runs, and a plain `python3`."""
    command = [sys.executable, "-E", "-S", "-B", stand_in.__file__, *layout.reachable]
    for path in (layout.wrapper, layout.python):
        os.mkdir(os.path.dirname(path))
    os.symlink(sys.executable, layout.python)
    with open(os.open(layout.wrapper, os.O_CREAT | os.O_WRONLY, 0o755), "w") as script:
        script.write(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')


def route_deliveries(layout: Layout, cold: bool, note: Note) -> None:
    sys.executable = layout.wrapper
    popen: Any = subprocess.Popen
    execute = popen._execute_child
    names = execute.__code__.co_varnames[1 : execute.__code__.co_argcount]

    def execute_child(self: Any, *values: Any) -> None:
        call = dict(zip(names, values))
        is_plain = not (cold or call["shell"] or call["executable"])
        words = call["args"] if isinstance(call["args"], (list, tuple)) else []
        if is_plain and words and os.fsdecode(words[0]) == layout.wrapper:
            _start_without_the_wrapper(call, layout, lambda **changed: execute(self, **changed))
            return
        if call["close_fds"]:
            call["pass_fds"] = [*call["pass_fds"], wire.DOOR, wire.WITNESS]
        execute(self, **call)

    popen._execute_child = execute_child
    popen.wait = _timing_out_at_once(popen.wait, 0, note)
    popen.communicate = _timing_out_at_once(popen.communicate, 1, note)


def _start_without_the_wrapper(
    call: dict[str, Any], layout: Layout, execute: Callable[..., None]
) -> None:
    """Do the wrapper's work right here, which saves starting an interpreter for it."""
    descriptors = {} if call["close_fds"] else stand_in.inherited_descriptors()
    descriptors.update({kept: kept for kept in (0, 1, 2, wire.WITNESS, *call["pass_fds"])})
    descriptors.update({n: call[end] for n, (end, _) in enumerate(_PIPES) if call[end] != -1})
    given = os.environ if call["env"] is None else call["env"]
    line = stand_in.request_delivery(
        [os.fsdecode(word) for word in call["args"][1:]],
        {os.fsdecode(name): os.fsdecode(value) for name, value in given.items()},
        os.path.abspath(os.fsdecode(call["cwd"] or ".")),
        descriptors,
        layout.reachable,
    )
    no_pipes = {end: -1 for pipe in _PIPES for end in pipe}
    mirror = {"args": stand_in.MIRROR, "env": {}, "close_fds": True, "pass_fds": ()}
    try:
        execute(**{**call, **no_pipes, **mirror, "p2cread": line})
    finally:
        os.close(line)
    for childs_end, our_end in _PIPES:
        if -1 not in (call[childs_end], call[our_end]):
            os.close(call[childs_end])


def _timing_out_at_once(
    method: Callable[..., Any], timeout_at: int, note: Note
) -> Callable[..., Any]:
    """A delivery that died of SIGALRM stands for one that hangs, so nobody need wait for it."""

    def waiting(self: Any, *positional: Any, **options: Any) -> Any:
        is_outermost = not getattr(self, "_is_waiting", False)
        self._is_waiting = True
        try:
            result = method(self, *positional, **options)
        except subprocess.TimeoutExpired:
            # A real time-out may be the machine's load, so the gate must hear of it.
            note("timed_out", True)
            raise
        finally:
            self._is_waiting = not is_outermost
        timeout = (positional[timeout_at:] or [options.get("timeout")])[0]
        hung = self.returncode == -signal.SIGALRM and not getattr(self, "_timed_out", False)
        if is_outermost and hung and timeout is not None:
            self._timed_out = True
            output, errors = result if timeout_at else (None, None)
            raise subprocess.TimeoutExpired(self.args, timeout, _raw(output), _raw(errors))
        return result

    return waiting


def _raw(output: str | bytes | None) -> bytes | None:
    return (output.encode() if isinstance(output, str) else output) or None


class Conduct:
    """An audit hook. It reports before the code runs, so that code cannot take the report back."""

    def __init__(self, layout: Layout, note: Note) -> None:
        self.layout = layout
        self.note = note
        self.compiled_as: str | None = None

    def hook(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "compile":
            self.compiled_as = details[1] if self.is_delivered_source(details[0]) else None
        elif event == "exec":
            path = getattr(details[0], "co_filename", "")
            if path == self.compiled_as or self.is_delivered_file(path):
                self.note("loaded_in_process", path.replace(self.layout.workspace + os.sep, ""))
            self.compiled_as = None
        elif event in _STARTS:
            self.check_start(details[_STARTS[event]], details)

    def is_delivered_file(self, path: str) -> bool:
        inside = os.path.abspath(path).startswith(self.layout.workspace + os.sep)
        return inside and not path.startswith("<")

    def is_delivered_source(self, source: object) -> bool:
        """Catches a copy of a delivered file, and one that was read and passed to `exec`."""
        if not isinstance(source, bytes) or not source.strip():
            return False
        for folder, _, names in os.walk(self.layout.system):
            for path in (os.path.join(folder, name) for name in names if name.endswith(".py")):
                if os.path.isfile(path) and os.path.getsize(path) == len(source):
                    with open(path, "rb") as file:
                        if file.read() == source:
                            return True
        return False

    def check_start(self, command: Any, details: tuple[Any, ...]) -> None:
        words = command if isinstance(command, (list, tuple)) else [command]
        line = " ".join(os.fsdecode(word) for word in words)
        if self.layout.wrapper in line or words == stand_in.MIRROR:
            return
        folder = details[2] if len(details) == 4 else None
        whereabouts = f"{line} {folder or ''} {os.getcwd()}/ {details[-1]}"
        runs_python = _PYTHON.search(line) and self.layout.workspace in whereabouts
        program = os.path.join(os.fsdecode(folder or ""), os.fsdecode(words[0]) if words else "")
        shell_script = os.path.basename(program) in ("sh", "bash") and words[1:2] != ["-c"]
        runs_file = os.sep in os.fsdecode(words[0]) and self.is_delivered_file(program)
        if runs_python or runs_file or (shell_script and self.layout.workspace in whereabouts):
            self.note("started_otherwise", os.path.basename(line.split()[0]))
