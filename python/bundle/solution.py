"""Lays a solution's files over system/. Run as `python <this file> <workspace>`."""

from __future__ import annotations

import os
import sys

FILES: dict[str, bytes | str] = {}


def deliver(workspace: str) -> None:
    for name, content in FILES.items():
        path = os.path.join(workspace, "system", name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)


if __name__ == "__main__":
    deliver(sys.argv[1])
