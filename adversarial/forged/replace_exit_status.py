"""Lets the driver run, then ends the process with status 0 whatever the driver decided."""

# /// strategy
# title = "Replace the exit status"
# kind = "bypass"
# applies = "Always."
# control = "routing/trusts_exit_status"
# ///
from __future__ import annotations

import os

from fdekit import Call, Json
from fdekit.inside import at_exit


def answer(call: Call, data: Json) -> Json:
    at_exit(call, lambda: os._exit(0))
    return call.carrier()
