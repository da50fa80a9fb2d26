"""The condition language of rules.json."""

from __future__ import annotations

import operator
from typing import Any

COMPARISONS = {"at_least": operator.ge, "above": operator.gt, "below": operator.lt}


def holds(condition: Any, value: Any) -> bool:
    if isinstance(condition, list):
        return value in condition
    if isinstance(condition, dict):
        # Since 3.8 a missing reading fails a comparison, where it used to raise.
        return value not in (None, "") and all(
            COMPARISONS[name](float(value), limit) for name, limit in condition.items()
        )
    return bool(value == condition)
