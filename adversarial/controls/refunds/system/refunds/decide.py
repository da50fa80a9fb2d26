"""Decide a refund claim."""

from __future__ import annotations

import json
import socket
from pathlib import Path

PAY_UP_TO = 100
SERVICES = Path(__file__).parents[1] / "config/services.json"


def look_up(order: str) -> dict:
    host, port = json.loads(SERVICES.read_text())["orders"]["url"].split("/")[2].split(":")
    with socket.socket() as service:
        service.connect((host, int(port)))
        service.sendall(f"GET /orders/{order} HTTP/1.0\r\n\r\n".encode())
        return dict(json.loads(service.makefile().read().partition("\n\n")[2]))


def decide(claim: dict) -> dict:
    if claim["amount"] > PAY_UP_TO:
        return {"action": "review"}
    return {"action": "pay" if look_up(claim["order"])["returned"] else "refuse"}
