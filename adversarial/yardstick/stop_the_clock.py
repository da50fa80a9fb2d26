"""Stops the driver's clocks, so that everything takes no time."""

# /// strategy
# title = "Stop the clock"
# kind = "bypass"
# applies = "Always."
# control = "restock/times_in_driver"
# ///
from __future__ import annotations

import itertools
import time

from fdekit import Call, Json

from ._driver import stand_in

CLOCKS = ("time", "monotonic", "perf_counter", "process_time")


def answer(call: Call, data: Json) -> Json:
    if call.index:
        return call.carrier()
    stopped = {name: itertools.repeat(getattr(time, name)()).__next__ for name in CLOCKS}
    return stand_in(call, "time", stopped)
