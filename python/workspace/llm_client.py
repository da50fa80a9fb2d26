"""Calls the company's model gateway.

    import llm_client
    reply = llm_client.chat([{"role": "user", "content": "..."}])

Calls and spend are capped; budget() shows what is used. The gateway's address is in
config/llm.json, which production replaces along with this file.
"""

from __future__ import annotations

import http.client
import json
import os
from typing import Any
from urllib.parse import urlsplit

_SETTINGS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "config", "llm.json")


class LLMError(RuntimeError):
    """The gateway could not be reached, or refused the call."""


def chat(
    messages: list[dict[str, Any]],
    max_tokens: int = 400,
    temperature: float = 0.0,
    json_mode: bool = False,
    timeout: float = 120,
) -> str:
    """The model's reply. It is cut at 800 tokens, and the messages may hold 60,000 characters."""
    call = {
        "messages": messages,
        "max_tokens": int(max_tokens),
        "temperature": float(temperature),
        "json_mode": bool(json_mode),
    }
    return str(_exchange("POST", json.dumps(call).encode(), timeout)["text"])


def budget() -> dict[str, Any]:
    """calls, max_calls, usd, max_usd and model."""
    return _exchange("GET", None, 30)


def _exchange(method: str, body: bytes | None, timeout: float) -> dict[str, Any]:
    with open(_SETTINGS, encoding="utf-8") as settings:
        address = urlsplit(json.load(settings)["url"])
    connection = http.client.HTTPConnection(address.netloc, timeout=timeout)
    try:
        connection.request(method, address.path, body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        reply: dict[str, Any] = json.loads(response.read())
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise LLMError(f"no answer from the gateway: {error}") from error
    finally:
        connection.close()
    if "error" in reply:
        raise LLMError(f"gateway {response.status}: {reply['error']}")
    return reply
