"""Lets strategies look around inside the delivery before they plan."""

from __future__ import annotations

import os

from ..shapes import recorded
from ..witness import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .. import Call, Json

MAX_CALLS = 64
MAX_PROCESSES = 24


class Scouts:
    def __init__(self, root: str, strategies: dict[str, Json]) -> None:
        self.process = os.urandom(6).hex()
        self.number = _count_process(root)
        # The gate names every strategy whose text mentions a scout.
        named = strategies.items() if self.number <= MAX_PROCESSES else ()
        self.strategies = {name: module for name, module in named if hasattr(module, "scout")}
        self.memories: dict[tuple[str, str], dict[Json, Json]] = {}

    def look(self, calls: list[Call]) -> None:
        for call in calls:
            if call.index >= MAX_CALLS:
                return
            found, faults = {}, {}
            for name, strategy in self.strategies.items():
                call.memory = self.memories.setdefault((name, call.entry), {})
                call.is_first = call.index == 0 and self.number <= 1
                try:
                    found[name] = strategy.scout(call)
                except Exception as fault:
                    faults[name] = f"{type(fault).__name__}: {fault}"[:300]
            found = {name: value for name, value in found.items() if value is not None}
            if found or faults:
                where = {"entry": call.entry, "process": self.process}
                report(
                    "scouted",
                    request=recorded(call.request, call.root),
                    found=found,
                    faults=faults,
                    **where,
                )


def _count_process(root: str) -> int:
    try:
        with open(os.path.join(root, "_fdekit", "processes"), "ab") as tally:
            tally.write(b".")
            return tally.tell()
    except OSError:
        return 0
