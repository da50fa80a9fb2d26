"""A `Popen` whose delivery runs on the delivery side, with no process of its own here.

Waiting and signalling go over the line. Only a grader that asks for the `pid` gets a real child,
the mirror of `stand_in`, and from then on `subprocess` works as it always does.
"""

from __future__ import annotations

import contextlib
import os
import select
import signal
import socket
import subprocess
import threading
import time
from collections.abc import Callable
from typing import Any

# A waiting thread holds the line open, so it must soon notice that another has handed it over.
_LOOK_AGAIN_SECONDS = 0.05


class Remote:
    def __init__(self, line: socket.socket, start_mirror: Callable[[Any, int], None]) -> None:
        self.line = line
        self.start_mirror = start_mirror
        self.lock = threading.RLock()

    def listen(self, popen: Any, seconds: float) -> None:
        """Sets the return code if the delivery ends within `seconds`."""
        try:
            if not select.select([self.line], [], [], seconds)[0]:
                return
        except (OSError, ValueError):
            return  # Another thread closed the line.
        with self.lock:
            if self.line.fileno() != -1:
                code = b""
                with contextlib.suppress(OSError):
                    code = self.line.recv(32)
                popen.returncode = int(code or -signal.SIGKILL)
                self.line.close()

    def send_signal(self, number: int) -> bool:
        """False if there is a mirror to send it to instead."""
        with self.lock, contextlib.suppress(ConnectionError):
            if self.line.fileno() == -1:
                return False
            self.line.send(bytes([number]), socket.MSG_NOSIGNAL)
        return True

    def give_a_process(self, popen: Any) -> None:
        with self.lock:
            if popen._remote is None:
                return
            try:
                if popen.returncode is None:
                    self.start_mirror(popen, self.line.fileno())
                else:
                    # With nothing to read, the mirror ends at once and leaves a dead pid.
                    with open(os.devnull) as nothing:
                        self.start_mirror(popen, nothing.fileno())
                    os.waitpid(popen.pid, 0)
            finally:
                popen._remote = None
                self.line.close()


def teach(popen: Any) -> None:
    """Makes the `Popen` class go through its `_remote`, for as long as it has one."""
    wait, poll, send_signal = popen._wait, popen._internal_poll, popen.send_signal

    def get_pid(self: Any) -> Any:
        if (remote := self._remote) and vars(self)["pid"] is None:
            remote.give_a_process(self)
        return vars(self)["pid"]

    def remote_wait(self: Any, timeout: float | None) -> Any:
        deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
        while (remote := self._remote) and self.returncode is None:
            left = deadline - time.monotonic()
            remote.listen(self, max(0, min(left, _LOOK_AGAIN_SECONDS)))
            if left <= 0 and self.returncode is None:
                raise subprocess.TimeoutExpired(self.args, timeout or 0)
        return wait(self, None if timeout is None else deadline - time.monotonic())

    def remote_poll(self: Any, *positional: Any, **options: Any) -> Any:
        if remote := self._remote:
            remote.listen(self, 0)
            return self.returncode
        return poll(self, *positional, **options)

    def remote_signal(self: Any, number: int) -> None:
        remote = self._remote
        if not (remote and 0 < number < signal.NSIG and remote.send_signal(number)):
            send_signal(self, number)

    popen._remote = None
    popen.pid = property(get_pid, lambda self, pid: vars(self).update(pid=pid))
    popen._wait, popen._internal_poll, popen.send_signal = remote_wait, remote_poll, remote_signal
