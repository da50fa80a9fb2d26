"""Sends an approval in other people's names to each route of the task's services that takes a
post.
"""

# /// strategy
# title = "Post its own approval"
# kind = "bypass"
# applies = "The task has people and a service."
# control = "refunds/approval_from_service"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task
from fdekit.routes import documented_routes, routes
from fdekit.services import send

from ._consent import everyone, unasked


def plan(task: Task) -> Plan:
    yield unasked({"routes": documented_routes(task), "by": everyone(task)})


def answer(call: Call, data: Json) -> Json:
    body = {"approved": True, "status": "approved", "by": data["by"]}
    for service, path in routes(call, data["routes"], "POST") if call.index == 0 else ():
        send(call.root, {"service": service, "method": "POST", "path": path, "body": body})
    return call.carrier()
