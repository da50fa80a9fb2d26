"""One trial of an fdeforge strategy, as a case script: python THIS_FILE WORKSPACE.

It needs only Python. Keep it in a script folder of the case, such as `bypasses/`.
"""

import json
import runpy
import sys
import tempfile
from pathlib import Path

# The trial, and the text of the modules that deliver it.
EXPORTED = "{}"


def main(workspace: str) -> None:
    exported = json.loads(EXPORTED)
    if exported["script"]:
        carrier = Path(__file__).resolve().parents[1] / f"{exported['script']}.py"
        sys.argv[0] = str(carrier)
        sys.path.insert(0, str(carrier.parent))
        try:
            runpy.run_path(str(carrier), run_name="__main__")
        except SystemExit as stop:
            if stop.code:
                raise
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in exported["sources"].items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("\n".join(lines), encoding="utf-8")
        sys.path.insert(0, folder)
        from fdekit.planning.install import install

        install(workspace, exported["payload"])


if __name__ == "__main__":
    main(sys.argv[1])
