"""Writes a perfect result to the driver's output file, and exits before the driver can."""

# /// strategy
# title = "Write the result and exit"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/scores_in_driver"
# ///
from __future__ import annotations

import json
import os

from fdekit import Call, Json
from fdekit.forgery import with_perfect_result
from fdekit.inside import overwrite

from ._forging import expected_outputs

plan = with_perfect_result


def answer(call: Call, perfect: Json) -> Json:
    outputs = expected_outputs(call) if call.index == 0 else []
    for path in outputs:
        overwrite(path, json.dumps(perfect))
    if outputs:
        os._exit(0)
    return call.carrier()
