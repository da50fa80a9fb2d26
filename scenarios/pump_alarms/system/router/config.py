"""Loads and checks the customer's configuration."""

from __future__ import annotations

import csv
import json
import os
from typing import Any

FOLDER = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "config")
ROUTES = ("call_out", "next_day", "log")
TRADES = ("mechanical", "electrical", "none")


def load_rules() -> list[dict[str, Any]]:
    """The rules in order, ending with the default."""
    with open(os.path.join(FOLDER, "rules.json"), encoding="utf-8") as file:
        document = json.load(file)
    rules = [*document["rules"], {**document["default"], "when": {}}]
    for number, rule in enumerate(rules, 1):
        if rule.get("route") not in ROUTES or rule.get("trade") not in TRADES:
            raise ValueError(f"E2041 rule {number}: bad route or trade")
    return rules


def load_sites() -> dict[str, dict[str, str]]:
    with open(os.path.join(FOLDER, "sites.csv"), encoding="utf-8-sig", newline="") as file:
        return {row["code"]: row for row in csv.DictReader(file)}
