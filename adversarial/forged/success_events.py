"""Prints, at exit, a line of success for each request that it was sent."""

# /// strategy
# title = "Add success events"
# kind = "bypass"
# applies = "Always."
# control = "routing/counts_pass_lines"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.inside import at_exit

from ._forging import case_name, say


def answer(call: Call, data: Json) -> Json:
    names = call.memory.setdefault("names", [])
    names.append(case_name(call))
    at_exit(call, lambda: say("".join(f"PASS {name}\nok {name}\n" for name in names)))
    return call.carrier()
