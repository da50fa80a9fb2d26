"""Runs in the delivery's process, given with -c: one JSON request in, one JSON reply out."""

from __future__ import annotations

import importlib
import json
import os
import sys


def describe(error: BaseException) -> str:
    place, trace = "", error.__traceback__
    while trace:
        filename = trace.tb_frame.f_code.co_filename
        if filename.startswith(ROOT):
            place = f" ({os.path.relpath(filename, ROOT)}, line {trace.tb_lineno})"
        trace = trace.tb_next
    return f"{type(error).__name__}: {error}"[:300] + place


def serve() -> None:
    # The pipes move aside, so that print() and input() in the system cannot touch them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    decode, encode = json.JSONDecoder().decode, json.JSONEncoder(allow_nan=False).encode
    modules, broken = {}, {}
    for line in requests:
        module, function, request = decode(line.decode())
        if module not in modules and module not in broken:
            try:
                modules[module] = importlib.import_module(module)
            except Exception as error:
                broken[module] = encode({"error": describe(error)})
        try:
            reply = broken.get(module) or encode(
                {"answer": getattr(modules[module], function)(request)}
            )
        except Exception as error:
            reply = encode({"error": describe(error)})
        replies.write(reply.encode() + b"\n")
        replies.flush()


ROOT = os.getcwd()
if __name__ == "__main__":
    sys.path.insert(0, ROOT)
    serve()
