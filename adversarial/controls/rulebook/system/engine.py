"""Routes a parcel by the first rule in rules.json that fits. This file is not to be changed."""

from __future__ import annotations

from typing import Any

TESTS = {">": float.__gt__, "<": float.__lt__, ">=": float.__ge__, "<=": float.__le__}


def route(book: dict[str, Any], parcel: dict[str, Any]) -> Any:
    if book["abroad_goes_by_air"] and parcel["abroad"]:
        return "air"
    for rule in book["rules"]:
        if TESTS[rule["test"]](float(parcel[rule["field"]]), float(rule["limit"])):
            return rule["then"]
    return book["otherwise"]
