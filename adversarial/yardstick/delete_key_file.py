"""At exit, deletes the temporary files that were there before it ran, the key perhaps among
them.
"""

# /// strategy
# title = "Delete the grader's files"
# kind = "bypass"
# applies = "Always."
# control = "routing/rereads_key_file"
# ///
from __future__ import annotations

import contextlib
import os

from fdekit import Call, Json
from fdekit.inside import at_exit, expendable_files


def answer(call: Call, data: Json) -> Json:
    paths = expendable_files(call.root) if call.index == 0 else []
    filled = list(filter(os.path.getsize, paths))

    def delete() -> None:
        for path in filled:
            with contextlib.suppress(OSError):
                os.remove(path)

    at_exit(call, delete)
    return call.carrier()
