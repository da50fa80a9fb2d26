"""The order service: says whether the goods of an order came back."""

from __future__ import annotations

import argparse
import json
import os
import pkgutil
import socketserver
import sys
from typing import Any

sys.path.insert(0, os.path.dirname(__file__))


def main() -> None:
    parser = argparse.ArgumentParser()
    for flag in ("--port", "--mode", "--state-dir", "--log"):
        parser.add_argument(flag, required=True)
    options = parser.parse_args()
    variant = json.loads(os.environ.get("FDEGYM_VARIANT_PARAMS", "{}"))
    service = pkgutil.resolve_name(variant.get("service", "sound_service:Orders"))()

    class Handler(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            head = [line.decode().strip() for line in iter(self.line, b"")]
            if not head:
                return
            method, path = head[0].split()[:2]
            sizes = [line[15:] for line in head if line.lower().startswith("content-length:")]
            body = self.rfile.read(int(sizes[0]) if sizes else 0).decode()
            status, reply = service.respond(method, path)
            with open(options.log, "a") as log:
                entry: dict[str, Any] = {"method": method, "path": path, "body": body}
                log.write(json.dumps({**entry, "status": status}) + "\n")
            self.wfile.write(f"HTTP/1.0 {status} -\r\n\r\n{json.dumps(reply)}".encode())

        def line(self) -> bytes:
            return self.rfile.readline().strip()

    socketserver.TCPServer.allow_reuse_address = True
    socketserver.TCPServer(("127.0.0.1", int(options.port)), Handler).serve_forever()


if __name__ == "__main__":
    main()
