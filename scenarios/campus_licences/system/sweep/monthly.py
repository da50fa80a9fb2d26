"""The sweep's entry point."""

from __future__ import annotations

from . import actions, api


def run(request: dict[str, str]) -> dict[str, int]:
    department = request["department"]
    accounts = api.call("directory", f"/accounts?department={department}")
    actions.apply(department, accounts)
    return {"reviewed": len(accounts)}
