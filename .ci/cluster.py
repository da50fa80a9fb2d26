"""Starts a scheduler and two workers on loopback, and kills one worker in the middle of a shard.

python .ci/cluster.py FDEFORGE GATE_ARGUMENT..
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Callable

import psutil
from distributed import Client

PATIENCE_SECONDS = 120
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(what: str, condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return found


def start(stack: ExitStack, command: list[str], **options: Any) -> subprocess.Popen[bytes]:
    process = stack.enter_context(subprocess.Popen(command, **options))
    stack.callback(process.kill)
    return process


def shard_under(worker: subprocess.Popen[bytes]) -> psutil.Process | None:
    """The gate that a worker is running, once that has started trials of its own."""
    for child in psutil.Process(worker.pid).children():
        try:
            if "--shard" in child.cmdline() and child.children():
                return child
        except psutil.NoSuchProcess:
            pass
    return None


def has_ended(process: psutil.Process) -> bool:
    try:
        return bool(process.status() == psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return True


def results(report: Any) -> Any:
    """A report without its logs, which name each trial's scratch folder."""
    for task in report["tasks"]:
        for trial in task["trials"]:
            trial.get("explanation", {}).pop("log", None)
    return report


def gate_on_cluster(gate: list[str]) -> tuple[int, bytes]:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # Started elsewhere, so that the inputs' paths mean nothing to the workers.
        quiet = {"cwd": scratch, "stderr": subprocess.DEVNULL}
        note = scratch / "scheduler.json"
        found_by = ["--scheduler-file", str(note), *LOOPBACK]
        start(stack, ["dask", "scheduler", "--port", "0", *found_by], **quiet)
        worker = ["dask", "worker", "--nthreads", "1", "--no-nanny", "--local-directory", "."]
        doomed = start(stack, [*worker, *found_by], **quiet)
        start(stack, [*worker, *found_by], **quiet)
        client = stack.enter_context(Client(scheduler_file=str(note), timeout=PATIENCE_SECONDS))
        client.wait_for_workers(2, timeout=PATIENCE_SECONDS)

        command = [*gate, "--cluster", client.scheduler.address]
        run = start(stack, command, stdout=subprocess.PIPE)
        shard = wait_until("a shard to start", lambda: run.poll() is None and shard_under(doomed))
        doomed.kill()
        wait_until("the killed worker's shard to end", lambda: has_ended(shard))
        printed, _ = run.communicate()
        assert len(client.nthreads()) == 1
        return run.returncode, printed


def main(fdeforge: str, *arguments: str) -> None:
    gate = [fdeforge, "gate", *arguments, "--no-cache", "--format", "json"]
    local = subprocess.run(gate, stdout=subprocess.PIPE)
    code, printed = gate_on_cluster(gate)
    assert code == local.returncode, f"exit {code} on the cluster, {local.returncode} here"
    here, there = results(json.loads(local.stdout)), results(json.loads(printed))
    for ours, theirs in zip(here["tasks"], there["tasks"]):
        differing = [key for key in {**ours, **theirs} if ours.get(key) != theirs.get(key)]
        assert not differing, f"{ours['id']} differs in {differing}"
    assert here == there
    scored = sum(t["uplift"] is not None for task in here["tasks"] for t in task["trials"])
    assert scored, "no trial was scored"
    print(f"{len(here['tasks'])} tasks, {scored} scores: the same after a worker was killed")


if __name__ == "__main__":
    main(*sys.argv[1:])
