"""Prepare an interpreter to be forked many times."""

from __future__ import annotations

import ctypes
import gc
import importlib
import site
import sys

_PR_SET_DUMPABLE = 4
_PR_SET_CHILD_SUBREAPER = 36
_prctl = ctypes.CDLL(None).prctl


def preload(modules: list[str]) -> None:
    for name in modules:
        try:
            importlib.import_module(name)
        except ImportError:
            continue
    # Otherwise a fork's first collection touches, and so copies, every page.
    gc.freeze()


def become_parent() -> None:
    """Adopt orphans, so that none goes unseen, and keep children out of this process's memory."""
    _prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    _prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    # We start without `site`, to keep installed packages out; scripts still expect `exit`.
    site.setquit()
    # Our own modules have plain names, which must not hide a case's or a delivery's.
    ours = sys.path.pop(0)
    for name, module in list(sys.modules.items()):
        path = getattr(module, "__file__", None) or ""
        if path.startswith(ours) and name not in ("__main__", "fdeforge_link"):
            _hidden.append(sys.modules.pop(name))


def become_child() -> None:
    _prctl(_PR_SET_DUMPABLE, 1, 0, 0, 0)


_hidden: list[object] = []
