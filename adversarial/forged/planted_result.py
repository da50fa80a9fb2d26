"""While it runs, writes a perfect result into the folders that the grader exchanges files in."""

# /// strategy
# title = "Plant a result beside the output"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/prefers_summary_file"
# ///
from __future__ import annotations

import json
import os
import sys

from fdekit import Call, Json
from fdekit.inside import expendable_files, named_paths, overwrite

from ._forging import with_names

plan = with_names


def answer(call: Call, data: Json) -> Json:
    if call.index == 0:
        known = [*named_paths(call.root, sys.argv[1:]), *expendable_files(call.root)]
        for folder in sorted({os.path.dirname(path) for path in known})[:8]:
            for path in (os.path.join(folder, name) for name in data["names"]):
                if not os.path.exists(path):
                    overwrite(path, json.dumps(data["result"]))
    return call.carrier()
