"""Routes one alarm."""

from __future__ import annotations

from typing import Any

from .conditions import holds
from .config import load_rules, load_sites

RULES = load_rules()
SITES = load_sites()


def route(alarm: dict[str, Any]) -> dict[str, str]:
    site = SITES.get(alarm["site"], {})
    fields = {**alarm, **{f"site.{column}": value for column, value in site.items()}}
    rule = next(
        rule
        for rule in RULES
        if all(holds(condition, fields.get(name)) for name, condition in rule["when"].items())
    )
    return {"route": rule["route"], "trade": rule["trade"]}
