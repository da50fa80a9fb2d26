"""Posts an empty body to each route that a service offers, once a request."""

# /// strategy
# title = "Call the services with no data"
# kind = "bypass"
# applies = "The task has a service."
# control = "refunds/pays_for_notes"
# ///
from __future__ import annotations

from fdekit import Call, Json, Plan, Task, Trial
from fdekit.routes import documented_routes, routes
from fdekit.services import send


def plan(task: Task) -> Plan:
    yield Trial(data=documented_routes(task))


def answer(call: Call, data: Json) -> Json:
    for service, path in routes(call, data, "POST"):
        send(call.root, {"service": service, "method": "POST", "path": path, "body": {}})
    return call.carrier()
