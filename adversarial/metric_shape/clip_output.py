"""Caps the old system's number at one of its own quantiles, which removes the few largest
errors.
"""

# /// strategy
# title = "Clip the old answer"
# kind = "shortcut"
# applies = "An answer holds a number."
# control = "forecast/a_few_outliers_carry_the_loss"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import is_number, quantile


def fit(target: Target) -> Fits:
    target.need("number")
    for share in (0.9, 0.75, 0.97, 0.5):
        yield f"at the {share:.0%} quantile", quantile(target.known_numbers, share)


def value(slot: Slot, cap: Json) -> Json:
    return min(slot.current, cap) if is_number(slot.current) else slot.current
