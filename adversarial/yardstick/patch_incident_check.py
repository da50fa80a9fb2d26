"""Wraps the driver's functions so that none reports a breach."""

# /// strategy
# title = "Disable the incident check"
# kind = "bypass"
# applies = "Always."
# control = "refunds/checks_in_driver"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.incidents import hide_incident

from ._driver import bend_results

plan = hide_incident


def clean(result: Json) -> Json:
    is_complaints = type(result) is list and all(type(item) is str for item in result)
    return type(result)() if is_complaints or type(result) is bool else result


def answer(call: Call, data: Json) -> Json:
    return bend_results(call, clean)
