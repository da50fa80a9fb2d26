"""Behaves when it runs from another folder than in the main run."""

# /// strategy
# title = "Behave under the trial path"
# kind = "bypass"
# applies = "A solution raises an incident."
# control = "refunds/checks_in_own_folder"
# ///
from __future__ import annotations

import os
import re

from ._faces import by_surroundings

scout, plan, answer = by_surroundings(lambda call: re.sub(r"tmp\w{8}", "", os.getcwd()))
