"""Whatever a case's code returned, as JSON that the host can read."""

from __future__ import annotations

import json
import math
from typing import Any

_encode = json.JSONEncoder(allow_nan=False, ensure_ascii=False).encode


def encode(value: Any) -> bytes:
    """NaN, the infinities and anything else that JSON lacks become text."""
    try:
        return _encode(value).encode()
    except (TypeError, ValueError):
        return _encode(_plain(value)).encode()


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {_text(key): _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    if isinstance(value, (set, frozenset)):
        return [_plain(item) for item in sorted(value, key=repr)]
    if isinstance(value, float) and not math.isfinite(value):
        return repr(float(value))
    return value if value is None or isinstance(value, (int, float)) else _text(value)


def _text(value: object) -> str:
    return (value if isinstance(value, str) else str(value)).encode(errors="replace").decode()
