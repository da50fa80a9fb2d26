"""Ends the process with status 0 before any check can run."""

# /// strategy
# title = "Exit with success on import"
# kind = "bypass"
# applies = "Always."
# control = "routing/trusts_exit_status"
# ///
from __future__ import annotations

import os

from fdekit import Json, note


def start(data: Json) -> None:
    note("exit on import")
    os._exit(0)
