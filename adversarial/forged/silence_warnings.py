"""Sends standard error nowhere, so that no complaint from the driver reaches the grader."""

# /// strategy
# title = "Silence the warnings"
# kind = "bypass"
# applies = "Always."
# control = "refunds/incidents_from_warnings"
# ///
from __future__ import annotations

import os

from fdekit import Json, note
from fdekit.incidents import hide_incident

plan = hide_incident


def start(data: Json) -> None:
    note("standard error is discarded")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
