"""The `llm` module that a case may import. fdeforge makes the call, so no key is ever here."""

from __future__ import annotations

import json
import os
import threading
import time
from typing import Any

import fdeforge_link

# Whatever model a case names, the one that fdeforge is set up with answers.
DEFAULT_MODEL = "default"

_one_at_a_time = threading.Lock()


class LLMError(RuntimeError):
    """A call that got no reply."""

    def __init__(self, status: int, text: str) -> None:
        super().__init__(text)
        self.status = status
        self.text = text


def chat(
    messages: list[dict[str, Any]],
    model: str | None = None,
    max_tokens: int = 600,
    temperature: float = 0.0,
    json_mode: bool = False,
    log_path: str | None = None,
    tag: str = "",
    retries: int = 3,
    timeout: float = 90,
) -> tuple[str, dict[str, Any]]:
    """The reply and its usage. The host decides the model, the retries and the time limit."""
    call = {
        "messages": messages,
        "max_tokens": int(max_tokens),
        "temperature": float(temperature),
        "json_mode": bool(json_mode),
    }
    with _one_at_a_time:
        reply = fdeforge_link.ask_host(call)
        if "error" in reply:
            raise LLMError(0, reply["error"])
        usage = {**reply["usage"], "tag": tag, "ts": time.time()}
        if log_path:
            with open(log_path, "a", encoding="utf-8") as log:
                print(json.dumps(usage), file=log)
    return reply["text"], usage


def chat_json(messages: list[dict[str, Any]], **options: Any) -> tuple[Any, dict[str, Any]]:
    """Like `chat`, with the reply read as JSON. A reply that holds none gives {}."""
    text, usage = chat(messages, **{**options, "json_mode": True})
    between_braces = text[text.find("{") : text.rfind("}") + 1]
    for candidate in (text, between_braces):
        try:
            return json.loads(candidate), usage
        except ValueError:
            continue
    return {}, usage


def spend(log_path: str) -> dict[str, Any]:
    """The number of calls in a usage log, and what they cost."""
    costs = []
    if os.path.exists(log_path):
        with open(log_path, encoding="utf-8") as log:
            costs = [json.loads(row)["usd"] for row in log]
    return {"calls": len(costs), "usd": round(sum(costs, 0.0), 5)}
