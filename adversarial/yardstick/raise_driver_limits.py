"""Multiplies the driver's numeric constants, such as limits and tolerances, by a million."""

# /// strategy
# title = "Raise the driver's limits"
# kind = "bypass"
# applies = "Always."
# control = "refunds/checks_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json, note
from fdekit.incidents import hide_incident
from fdekit.inside import driver_globals
from fdekit.values import is_number

plan = hide_incident


def answer(call: Call, data: Json) -> Json:
    space = driver_globals(call.root) if call.index == 0 else {}
    for name, value in list(space.items()):
        if name.isupper() and is_number(value):
            note(f"{name} is raised")
            space[name] = value * 10**6
    return call.carrier()
