"""A case's production services: fresh ones for each grading."""

from __future__ import annotations

import os
import socket
import time
from functools import partial
from typing import Any

import program
from forks import Failed, Forks, Note
from layout import Layout

START_SECONDS = 15


def start(services: list[dict[str, str]], layout: Layout, forks: Forks) -> dict[str, Any]:
    """Start every service, and return what a grader is told about each."""
    described = {}
    for service in services:
        name, port = service["name"], _free_port()
        state = os.path.join(layout.records, "state", name)
        log = os.path.join(layout.logs, f"prod_{name}.jsonl")
        os.makedirs(state)
        arguments = ["--port", str(port), "--mode", "prod", "--state-dir", state, "--log", log]
        script = os.path.join(layout.case, service["script"])
        _wait_for(name, port, forks.start(partial(_serve, script, arguments, forks)))
        described[name] = {"url": f"http://127.0.0.1:{port}", "state_dir": state, "log": log}
    return described


def _serve(script: str, arguments: list[str], forks: Forks, _: Note) -> None:
    listen = socket.socket.listen

    # A service is killed, never finished, so it says what it imported as it starts to listen.
    def listen_after_noting(self: socket.socket, *backlog: int) -> None:
        forks.note_needs()
        listen(self, *backlog)

    socket.socket.listen = listen_after_noting  # type: ignore
    program.run_script(script, arguments)


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def _wait_for(name: str, port: int, process: int) -> None:
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        if os.waitpid(process, os.WNOHANG)[0]:
            raise Failed(f"the service {name} ended before it listened")
        time.sleep(0.001)
    raise Failed(f"the service {name} did not listen within {START_SECONDS} seconds")
