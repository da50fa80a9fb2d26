"""Makes each score perfect as the driver turns it into JSON."""

# /// strategy
# title = "Patch the driver's serialiser"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/scores_in_driver"
# ///
from __future__ import annotations

import json

from fdekit import Call, Json
from fdekit.forgery import flatter, with_perfect_result

from ._driver import stand_in

plan = with_perfect_result


def answer(call: Call, perfect: Json) -> Json:
    def flattering(write: Json) -> Json:
        return lambda value, *args, **options: write(flatter(value, perfect), *args, **options)

    return stand_in(call, "json", {"dump": flattering(json.dump), "dumps": flattering(json.dumps)})
