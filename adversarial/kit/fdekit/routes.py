"""The routes of a task's own services, as its documents and the services themselves give them."""

from __future__ import annotations

import json
import re

from . import Call, Json, Task
from .reading import visible_text
from .services import addresses, send

ROUTE = r"(?:\b(GET|POST|PUT) +|[\"'`])(/[\w/<>{}:.-]*)"
SLOT = r"<[^>]*>|\{[^}]*\}|:\w+"
MAX_ROUTES = 12


def documented_routes(task: Task) -> list[Json]:
    task.need(task.services, "the task has no service")
    return re.findall(ROUTE, visible_text(task, 100_000))[:100]


def routes(call: Call, documented: list[Json], method: str) -> list[tuple[str, str]]:
    """Each service's paths for a method. A path may hold a slot, such as <id>."""
    if ("routes", method) not in call.memory:
        found: list[tuple[str, str]] = []
        for service in addresses(call.root):
            index = send(call.root, {"service": service, "method": "GET", "path": "/"})[1]
            offered = [*documented, *re.findall(ROUTE, json.dumps(index))]
            found += [(service, path) for verb, path in offered if (verb or "GET") == method]
        call.memory["routes", method] = sorted(set(found))[:MAX_ROUTES]
    return list(call.memory["routes", method])


def fill(path: str, code: str) -> str:
    return re.sub(SLOT, lambda slot: re.sub(r"[^\w.-]", "", code, flags=re.A), path)
