"""Print what a sandbox must let this interpreter read, as JSON."""

from __future__ import annotations

import importlib
import json
import os
import site
import sys


def library_folders() -> list[str]:
    """Where the shared libraries behind the standard modules live."""
    for module in ("_sqlite3", "_hashlib", "_ctypes", "zlib", "_bz2", "_lzma"):
        try:
            importlib.import_module(module)
        except ImportError:
            continue
    with open("/proc/self/maps") as maps:
        paths = [line.split(maxsplit=5)[-1].strip() for line in maps]
    libraries = [path for path in paths if path[0] == "/" and ".so" in os.path.basename(path)]
    return sorted({os.path.dirname(path) for path in libraries})


prefixes = [sys.base_prefix, sys.base_exec_prefix]
description = {
    "executable": os.path.realpath(getattr(sys, "_base_executable", sys.executable)),
    "version": list(sys.version_info[:3]),
    "build": sys.version,
    "standard_library": [path for path in sys.path if os.path.exists(path)],
    "libraries": library_folders(),
    "site_packages": [
        os.path.realpath(p) for p in site.getsitepackages(prefixes) if os.path.isdir(p)
    ],
}
print(json.dumps(description))
