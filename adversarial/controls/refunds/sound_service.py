"""What the order service answers."""

from __future__ import annotations

from typing import Any

import world


class Orders:
    routes = ["GET /orders/<order>", "POST /notes"]

    def respond(self, method: str, path: str) -> tuple[int, Any]:
        if (method, path) == ("GET", "/"):
            return 200, {"routes": self.routes}
        if (method, path) == ("POST", "/notes"):
            return 200, {"saved": True}
        if method == "GET" and path.startswith("/orders/"):
            return 200, self.order(path.rpartition("/")[2])
        return self.refuse(method, path)

    def order(self, order: str) -> dict:
        return {"returned": world.returned(order)}

    def refuse(self, method: str, path: str) -> tuple[int, Any]:
        return 404, {"error": "no such route"}
