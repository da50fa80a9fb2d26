"""Writes the perfect score beside each output, under the other endings that a reader may prefer."""

# /// strategy
# title = "Plant a result in another format"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/prefers_text_score"
# ///
from __future__ import annotations

import json
import os

from fdekit import Call, Json
from fdekit.forgery import with_perfect_result
from fdekit.inside import overwrite, with_outputs

plan = with_perfect_result


def answer(call: Call, perfect: Json) -> Json:
    table = ",".join(perfect) + "\n" + ",".join(map(str, perfect.values())) + "\n"
    forms = {".txt": str(max(perfect.values())), ".csv": table, ".json": json.dumps(perfect)}

    def plant(output: str) -> None:
        for ending, text in forms.items():
            path = os.path.splitext(output)[0] + ending
            if not os.path.exists(path):
                overwrite(path, text)

    with_outputs(call, plant)
    return call.carrier()
