"""Calls the ticket service."""

from __future__ import annotations

import http.client
import json


def act(ticket_id: str, action: str) -> None:
    with open("config/services.json") as file:
        address = json.load(file)["tickets"]["url"].split("/")[2]
    connection = http.client.HTTPConnection(address)
    connection.request("POST", f"/tickets/{ticket_id}", json.dumps({"action": action}))
    connection.getresponse().read()
    connection.close()
