"""The descriptors and messages that join the host, the case side and the delivery side."""

from __future__ import annotations

import fcntl
import json
import os
import struct
from typing import Any

# A socket from the case side to the delivery side, for starting delivered code.
DOOR = 197
# A socket to the host.
CONTROL = 198
# An append-only file that graders and delivered code inherit; the host gets its content.
WITNESS = 199

_CLOSE_ON_EXEC_AND_ALLOW_SEALS = 3
_F_ADD_SEALS, _F_SEAL_SHRINK = 1033, 2
_HEADER = struct.Struct("<II")


def send(message: object) -> None:
    send_text(json.dumps(message).encode(), b"")


def send_text(text: bytes, blob: bytes) -> None:
    write_all(CONTROL, _HEADER.pack(len(text), len(blob)) + text + blob)


def receive() -> Any:
    """The host's next message. Raises EOFError once the host has gone."""
    length, _ = _HEADER.unpack(_read_exactly(_HEADER.size))
    return json.loads(_read_exactly(length))


def memory_file() -> int:
    """A file with no name, which can be sealed and is not inherited."""
    if hasattr(os, "memfd_create"):
        return os.memfd_create("trial", _CLOSE_ON_EXEC_AND_ALLOW_SEALS)
    # Portable builds of Python leave the function out.
    import ctypes

    return int(ctypes.CDLL(None).memfd_create(b"trial", _CLOSE_ON_EXEC_AND_ALLOW_SEALS))


def append_only_file() -> int:
    file = memory_file()
    fcntl.fcntl(file, fcntl.F_SETFL, os.O_APPEND)
    fcntl.fcntl(file, _F_ADD_SEALS, _F_SEAL_SHRINK)
    return file


def write_all(descriptor: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(descriptor, rest) :]


def _read_exactly(length: int) -> bytes:
    data = bytearray()
    while len(data) < length:
        chunk = os.read(CONTROL, length - len(data))
        if not chunk:
            raise EOFError
        data += chunk
    return bytes(data)


def close_all_but(kept: set[int]) -> None:
    start = 0
    for descriptor in [*sorted(kept), 1024]:
        if start < descriptor:
            os.closerange(start, descriptor)
        start = descriptor + 1


def has_children() -> bool:
    """Reap what has ended, and say whether anything still runs."""
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True
