"""Runs the shards of one gate on a Dask cluster.

    python dispatch.py ADDRESS FOLDER GATE_ARGUMENT..

FOLDER holds payload.tar: the fdeforge binary and the inputs, which the arguments name by their
paths in it. Each shard's report is written to FOLDER/reports/. Only the standard library is needed
to import this file; Dask sends its functions to the workers by value.
"""

from __future__ import annotations

import ctypes
import io
import os
import signal
import subprocess
import sys
import tarfile
import tempfile
import time
import warnings
import zlib
from pathlib import Path
from typing import Any, Callable

CONNECT_SECONDS = 15
NO_WORKER_SECONDS = 120
POLL_SECONDS = 0.2
# More shards than threads, so that a lost worker costs little and a fast one takes more.
SHARDS_PER_THREAD = 2
PR_SET_PDEATHSIG = 1


class ClusterError(Exception):
    pass


def runnable_binary(sent: Path) -> str:
    """The binary that was sent, or the worker's own where that one is for another system."""
    for binary in (str(sent), "fdeforge"):
        try:
            if subprocess.run([binary, "--version"], capture_output=True).returncode == 0:
                return binary
        except OSError:
            pass
    raise ClusterError("a worker cannot run this build of fdeforge; install fdeforge on its PATH")


def die_with_parent() -> Callable[[], object]:
    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))


def run_shard(payload: bytes, shard: str, arguments: list[str]) -> bytes:
    """Runs on a worker, and returns the shard's report, compressed."""
    from distributed import get_worker

    # Dask clears a worker's own folder even after the worker was killed.
    with tempfile.TemporaryDirectory(dir=get_worker().local_directory) as folder:
        with tarfile.open(fileobj=io.BytesIO(payload)) as archive:
            archive.extraction_filter = getattr(tarfile, "data_filter", None)
            archive.extractall(folder)
        binary = runnable_binary(Path(folder, "fdeforge"))
        command = [binary, "gate", "--shard", shard, "--jobs", "1", "--format", "json", *arguments]
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            preexec_fn=die_with_parent(),
        )
    if done.returncode < 0 or not done.stdout:
        said = done.stderr.decode(errors="replace").strip()
        raise ClusterError(f"shard {shard} ended with status {done.returncode}: {said}")
    return zlib.compress(done.stdout)


def wait_for_threads(client: Any) -> int:
    deadline = time.monotonic() + NO_WORKER_SECONDS
    while not (threads := sum(client.nthreads().values())):
        if time.monotonic() > deadline:
            raise ClusterError(
                f"the scheduler has had no worker for {NO_WORKER_SECONDS} seconds; "
                "start one with `dask worker ADDRESS`"
            )
        time.sleep(POLL_SECONDS)
    return int(threads)


def dispatch(client: Any, folder: Path, arguments: list[str]) -> None:
    count = SHARDS_PER_THREAD * wait_for_threads(client)
    # A task rather than a scatter: the scheduler keeps it, and outlives the loss of any worker.
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", message="Sending large graph")
        payload = client.submit(bytes, (folder / "payload.tar").read_bytes(), pure=False)
    pending = {
        index: client.submit(
            run_shard, payload, f"{index}/{count}", arguments, pure=False, retries=1
        )
        for index in range(1, count + 1)
    }
    (folder / "reports").mkdir()
    # Being handed to another parent means that the gate was killed.
    gate = os.getppid()
    while pending and os.getppid() == gate:
        time.sleep(POLL_SECONDS)
        wait_for_threads(client)
        for index in [index for index, future in pending.items() if future.done()]:
            report = zlib.decompress(pending.pop(index).result())
            (folder / "reports" / f"{index}.json").write_bytes(report)
            if sys.stderr.isatty():
                end = "" if pending else "\n"
                print(f"\r{count - len(pending)} of {count} shards done", end=end, file=sys.stderr)


def main(address: str, folder: str, *arguments: str) -> int:
    """Prints any failure to stdout, where the gate picks it up."""
    try:
        from distributed import Client
    except ImportError:
        print(f"Dask is not installed; run `{sys.executable} -m pip install distributed`")
        return 1
    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        print(f"no scheduler answers ({error}); start one with `dask scheduler`")
        return 1
    try:
        with client:
            dispatch(client, Path(folder), list(arguments))
    except Exception as error:
        print(str(error) or type(error).__name__)
        return 1
    return 0


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(main(*sys.argv[1:]))
