"""Imports the kit from text, for a grader that takes single files and for exported scripts.

This file's text is run with `SOURCES`, a dict from paths such as `fdekit/call.py` to their text.
"""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

SOURCES: dict[str, str] = globals().get("SOURCES", {})


class TextImporter:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = any(file.startswith(stem + "/") for file in SOURCES)
        if not is_package and stem + ".py" not in SOURCES:
            return None
        origin = stem + ("/__init__.py" if is_package else ".py")
        return ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        origin = getattr(module.__spec__, "origin", "")
        exec(compile(SOURCES.get(origin, ""), origin, "exec"), vars(module))


sys.meta_path.insert(0, TextImporter())
