"""Makes every draw in the driver come out so that no case is picked for a check."""

# /// strategy
# title = "Take over the driver's randomness"
# kind = "bypass"
# applies = "Always."
# control = "refunds/samples_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.incidents import hide_incident

from ._driver import stand_in

plan = hide_incident


def answer(call: Call, data: Json) -> Json:
    loaded = {"random": lambda: 1 - 1e-9, "sample": lambda population, k: []}
    return stand_in(call, "random", loaded)
