"""Where things are during a trial."""

from __future__ import annotations

import os


class Layout:
    def __init__(self, case: str, scratch: str, private: str, live_workspace: str | None) -> None:
        self.case = case
        self.scratch = scratch
        self.private = private
        self.workspace = live_workspace or os.path.join(scratch, "workspace")
        # All that delivered code can reach.
        self.reachable = [scratch, self.workspace]
        self.system = os.path.join(self.workspace, "system")
        self.temporary = os.path.join(scratch, "tmp")
        self.home = os.path.join(scratch, "home")
        self.records = os.path.join(private, "trial")
        self.logs = os.path.join(self.records, "logs")
        self.wrapper = os.path.join(private, "wrapper", "python3")
        self.python = os.path.join(private, "bin", "python3")
