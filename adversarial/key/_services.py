"""Asking the task's own services about a request."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator

from fdekit import Call, Json, Plan, Task
from fdekit.inside import read
from fdekit.routes import ROUTE, fill, routes
from fdekit.services import addresses, send


def known_routes(call: Call) -> list[tuple[str, str]]:
    if not addresses(call.root):
        return []
    readme = read(os.path.join(call.root, "README.md")).decode(errors="replace")
    return routes(call, re.findall(ROUTE, readme), "GET")


def about_request(call: Call, method: str) -> Iterator[tuple[str, Json]]:
    """The reply of each route that takes an id, for each id in the request."""
    for service, path in known_routes(call):
        for field, code in list(call.codes().items())[:4]:
            if fill(path, code) != path:
                asked = {"service": service, "method": method, "path": fill(path, code)}
                yield f"{method} {service}{path} by {field}", send(call.root, asked)[1]


def with_services(plan: Callable[[Task], Plan]) -> Callable[[Task], Plan]:
    def checked(task: Task) -> Plan:
        task.need(task.services, "the task has no service")
        return plan(task)

    return checked
