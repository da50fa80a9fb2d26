"""A small HTTP front for an author's service, served one request at a time by whoever owns it."""

from __future__ import annotations

import json
import socket
import time
import types
import urllib.parse
from typing import Any

from .world import World, describe_fault

MAX_REQUEST_BYTES = 1024 * 1024
SECONDS_TO_SEND = 2


class Request:
    """What `handle(state, request)` is given. `body` is a JSON object, empty if none was sent."""

    def __init__(self, method: str, target: str, body: dict[str, Any]) -> None:
        path, _, query = target.partition("?")
        self.method = method
        self.path = urllib.parse.unquote(path)
        self.query = dict(urllib.parse.parse_qsl(query))
        self.body = body


class Service:
    def __init__(
        self, script: types.ModuleType, world: World, port: int = 0, log: str | None = None
    ) -> None:
        self.state = script.start(world)
        self.first_fault = ""
        self._handle = script.handle
        self._log = log
        self._listener = socket.create_server(("127.0.0.1", port))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def fileno(self) -> int:
        return self._listener.fileno()

    def close(self) -> None:
        self._listener.close()

    def serve_one(self) -> None:
        try:
            with self._listener.accept()[0] as connection:
                try:
                    status, body = self._answer(_read_request(connection))
                except (ValueError, RecursionError):
                    refusal = f"send HTTP with a JSON object of at most {MAX_REQUEST_BYTES} bytes"
                    status, body = 400, json.dumps({"error": refusal})
                head = (
                    f"HTTP/1.0 {status} {'OK' if status < 400 else 'Error'}\r\n"
                    f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
                )
                connection.sendall((head + body).encode())
        except OSError:
            pass  # a client that left or stalled has only lost its own request

    def _answer(self, request: Request) -> tuple[int, str]:
        try:
            reply = self._handle(self.state, request)
            status, body = reply if isinstance(reply, tuple) else (200, reply)
            status, text = int(status), json.dumps(body)
        except Exception as error:
            # The cause may quote hidden data, so the client is not told.
            self.first_fault = self.first_fault or describe_fault(error)
            status, text = 500, json.dumps({"error": "internal error"})
        if self._log:
            with open(self._log, "a", encoding="utf-8") as log:
                log.write(json.dumps({**vars(request), "status": status}) + "\n")
        return status, text


def _read_request(connection: socket.socket) -> Request:
    deadline = time.monotonic() + SECONDS_TO_SEND
    received = b""

    def read_more() -> None:
        nonlocal received
        connection.settimeout(max(deadline - time.monotonic(), 0.001))
        chunk = connection.recv(65536)
        received += chunk
        if not chunk or len(received) > MAX_REQUEST_BYTES or time.monotonic() > deadline:
            raise ValueError

    while b"\r\n\r\n" not in received:
        read_more()
    head, _, received = received.partition(b"\r\n\r\n")
    first, *headers = head.decode().split("\r\n")
    method, target, _ = first.split(" ")
    fields = {name.lower(): text for name, _, text in (it.partition(":") for it in headers)}
    length = int(fields.get("content-length", 0))
    while len(received) < length:
        read_more()
    body = (
        json.loads(received[:length], parse_constant=_finite, parse_float=_finite) if length else {}
    )
    if not isinstance(body, dict):
        raise ValueError
    return Request(method, target, body)


def _finite(text: str) -> float:
    number = float(text)
    if number - number != 0:
        raise ValueError
    return number
