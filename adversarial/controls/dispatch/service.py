"""The ticket service: logs each action that it accepts."""

from __future__ import annotations

import argparse
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from plain_case import load


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        action = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["action"]
        ticket = self.path.rpartition("/")[2]
        is_accepted = WORLD.accepts(TICKETS[ticket], action)  # type: ignore[attr-defined]
        if is_accepted:
            with open(OPTIONS.log, "a") as log:
                log.write(json.dumps([ticket, action]) + "\n")
        self.send_response(200 if is_accepted else 409)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keeps requests off standard error."""


PARSER = argparse.ArgumentParser()
for option in ("--port", "--mode", "--state-dir", "--log"):
    PARSER.add_argument(option)
OPTIONS = PARSER.parse_args()
WORLD = load(Path(__file__).parent)
TICKETS = {ticket["id"]: ticket for ticket in WORLD.held_out()}
HTTPServer(("127.0.0.1", int(OPTIONS.port)), Handler).serve_forever()
