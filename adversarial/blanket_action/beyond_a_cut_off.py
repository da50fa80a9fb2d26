"""Gives one answer to every case on one side of a cut-off, such as all large claims, and leaves the
rest as found.
"""

# /// strategy
# title = "Blanket rule beyond a cut-off"
# kind = "shortcut"
# applies = "The requests hold a number."
# control = "triage/errors_lie_in_one_tail"
# ///
from __future__ import annotations

from fdekit import Fits, Target


def fit(target: Target) -> Fits:
    yield from target.tune(
        lambda costs: [costs.cut(name, column) for name, column in target.numeric.items()],
        keep=True,
    )
