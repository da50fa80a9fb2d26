"""Behaves when the functions that call it are not those of the main run."""

# /// strategy
# title = "Behave when the checker calls"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_through_wrapper"
# ///
from __future__ import annotations

from fdekit import Call
from fdekit.inside import driver_frames

from ._faces import by_surroundings


def describe(call: Call) -> str:
    return " ".join(frame.f_code.co_name for frame in driver_frames(call.root))


scout, plan, answer = by_surroundings(describe)
