"""Lay out the help desk as an agent finds it."""

from __future__ import annotations

import shutil
from pathlib import Path

TERMS = """\
# Terms

| Period | Usual | Members | Islands |
|---|---|---|---|
| return | 14 days | 28 days | |
| voucher | 90 days | 180 days | |
| repair | 21 days | | 25 days |
| delivery | 5 days | | 9 days |
"""


def build(workspace: str) -> None:
    shutil.copytree(Path(__file__).with_name("system"), Path(workspace, "system"))
    Path(workspace, "data").mkdir()
    Path(workspace, "docs").mkdir()
    Path(workspace, "docs/terms.md").write_text(TERMS)
