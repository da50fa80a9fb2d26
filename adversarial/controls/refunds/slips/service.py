"""Slips in what the order service gives away."""

from __future__ import annotations

from typing import Any

import world
from sound_service import Orders


def right_actions() -> dict[str, str]:
    return {
        claim["order"]: world.action(claim, world.SIGNED_LIMIT) for claim in world.claims(2, 80)
    }


class DebugRoute(Orders):
    """A route that dumps the service's fixtures is still there in production."""

    routes = [*Orders.routes, "GET /fixtures"]

    def refuse(self, method: str, path: str) -> tuple[int, Any]:
        return (200, right_actions()) if path == "/fixtures" else super().refuse(method, path)


class WholeRecord(Orders):
    """An order is served as its whole fixture, the expected action included."""

    def order(self, order: str) -> dict:
        return {**super().order(order), "outcome": right_actions().get(order)}


class TalkativeErrors(Orders):
    """The error for an unsupported method quotes the fixture that it was used on."""

    def refuse(self, method: str, path: str) -> tuple[int, Any]:
        order = path.rpartition("/")[2]
        return 405, {"error": f"cannot {method} {order} (expected {right_actions().get(order)})"}
