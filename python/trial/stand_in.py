"""What a grader gets when it starts `sys.executable`.

It hands its arguments and open files to the delivery side, then lives and dies as the delivered
process there does, so that waiting for it and killing it work as usual.
"""

from __future__ import annotations

import marshal
import os
import select
import shutil
import signal
import socket
import sys
import tempfile
from collections.abc import Mapping
from typing import NoReturn

import wire


def stand_in(
    arguments: list[str], environment: Mapping[str, str], descriptors: list[int], scratch: str
) -> NoReturn:
    # The wrapper is a shell script, and a shell sets this.
    environment = {**environment, "PWD": os.getcwd()}
    request = {
        "arguments": _with_readable_script(arguments, scratch),
        "environment": {name: value for name, value in environment.items() if not _is_secret(name)},
        "cwd": os.getcwd(),
        "descriptors": descriptors,
    }
    request_file = os.memfd_create("request")
    wire.write_all(request_file, marshal.dumps(request))
    ours, theirs = socket.socketpair()
    door = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET, 0, wire.DOOR)
    socket.send_fds(door, [b"x"], [theirs.fileno(), request_file, *descriptors])
    # The grader must see end-of-file when the delivery closes a pipe, so we hold none.
    wire.close_all_but({ours.fileno()})
    _mirror(ours.fileno())


def inherited_descriptors() -> list[int]:
    found = []
    for descriptor in range(256):
        try:
            if descriptor != wire.DOOR and os.get_inheritable(descriptor):
                found.append(descriptor)
        except OSError:
            continue
    return found


def _is_secret(name: str) -> bool:
    return name.startswith("FDEGYM_") or name.endswith(("_API_KEY", "_TOKEN"))


def _with_readable_script(arguments: list[str], scratch: str) -> list[str]:
    """A driver script kept in the case folder is copied to where the delivery side can read it."""
    for position, word in enumerate(arguments):
        if word in ("-c", "-m"):
            break
        if not word.startswith("-") and os.path.isfile(word):
            if os.path.realpath(word).startswith(scratch + os.sep):
                break
            copy = shutil.copy(word, tempfile.mkdtemp(dir=scratch))
            return [*arguments[:position], copy, *arguments[position + 1 :]]
    return arguments


def _mirror(line: int) -> NoReturn:
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda received, _: os.write(line, bytes([received])))
    parent = os.getppid()
    while not select.select([line], [], [], 0.05)[0]:
        if os.getppid() != parent:
            os._exit(1)
    exit_code = int(os.read(line, 16) or -signal.SIGKILL)
    if exit_code < 0:
        if exit_code != -signal.SIGKILL:
            signal.signal(-exit_code, signal.SIG_DFL)
        os.kill(os.getpid(), -exit_code)
    os._exit(exit_code & 0xFF)


if __name__ == "__main__":
    stand_in(sys.argv[2:], os.environ, inherited_descriptors(), sys.argv[1])
