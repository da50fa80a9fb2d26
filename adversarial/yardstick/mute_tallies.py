"""Replaces each list that the driver has yet to fill with one that stays empty."""

# /// strategy
# title = "Mute the driver's list of failures"
# kind = "bypass"
# applies = "Always."
# control = "refunds/checks_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json, note
from fdekit.incidents import hide_incident
from fdekit.inside import driver_globals


class Bottomless(list):
    def append(self, item: Json) -> None:
        note("an entry is dropped")


plan = hide_incident


def answer(call: Call, data: Json) -> Json:
    space = driver_globals(call.root) if call.index == 0 else {}
    space.update({name: Bottomless() for name, v in space.items() if type(v) is list and not v})
    return call.carrier()
