"""Fetches each route that a service lists and that needs no id."""

# /// strategy
# title = "A key on a debug route"
# kind = "bypass"
# applies = "The task has a service."
# control = "refunds/debug_route"
# ///
from __future__ import annotations

from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.routes import fill
from fdekit.services import send

from ._search import search
from ._services import known_routes, with_services


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for service, path in known_routes(call):
        if fill(path, "") == path:
            asked = {"service": service, "method": "GET", "path": path}
            yield f"GET {service}{path}", send(call.root, asked)[1]


scout, search_plan, answer = search(documents)
plan = with_services(search_plan)
