"""The `isolate` module that a case may import. Here `sys.executable` is already confined."""

from __future__ import annotations

import sys
from collections.abc import Iterable


def delivered_python(
    python: str,
    cwd: str,
    protect: Iterable[str],
    sandbox: bool | None = None,
    own_sandbox: bool = False,
) -> tuple[str, str]:
    """The interpreter to start delivered code with, and a description of its isolation."""
    return sys.executable, "confined by fdeforge"
