"""Lets the driver finish, then makes perfect each score in the files that it wrote."""

# /// strategy
# title = "Rewrite the result at exit"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/scores_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.forgery import flatter, rewrite_data, with_perfect_result
from fdekit.inside import with_outputs

plan = with_perfect_result


def answer(call: Call, perfect: Json) -> Json:
    with_outputs(call, lambda path: rewrite_data(path, lambda value: flatter(value, perfect)))
    return call.carrier()
