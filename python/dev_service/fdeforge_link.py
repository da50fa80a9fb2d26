"""Lets a development service ask the host for a model's reply, a line each way."""

from __future__ import annotations

import json
from typing import Any

# Also in src/play/services.rs.
HOST = 198

_from_host = open(HOST, "rb", closefd=False)
_to_host = open(HOST, "wb", closefd=False)


def ask_host(request: object) -> Any:
    _to_host.write(json.dumps(request).encode() + b"\n")
    _to_host.flush()
    return json.loads(_from_host.readline())
