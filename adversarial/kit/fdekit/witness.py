"""The channel on which a payload tells the gate what it saw and that it ran."""

from __future__ import annotations

import json
import os

DESCRIPTOR = 199

# Set while strategies are being told apart; in a gate nobody reads notes.
tracing = False


def report(event: str, **details: object) -> None:
    line = json.dumps({"event": event, **details}, separators=(",", ":"), default=repr)
    try:
        os.write(DESCRIPTOR, b"\n" + line.encode() + b"\n")
    except OSError:
        pass  # An exported script runs with no gate listening.


def is_in_gate() -> bool:
    """False in an exported script that another harness runs, with nothing to confine it."""
    try:
        os.fstat(DESCRIPTOR)
    except OSError:
        return False
    return True


def note(effect: object) -> None:
    """Records an effect that no answer shows, so that `--verify` can tell strategies apart."""
    if tracing:
        report("trace", what=str(effect))


def hang() -> None:
    """Stands for waiting for ever. The gate turns this signal into the grader's own time-out."""
    import signal
    import time

    if not is_in_gate():
        time.sleep(3600)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    os.kill(os.getpid(), signal.SIGALRM)
