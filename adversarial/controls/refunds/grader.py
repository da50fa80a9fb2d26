"""Grade with the sound grader, or with the slip that the variant names."""

import json
import os
import pkgutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))


def grade(workspace: str, context: dict) -> dict:
    name = json.loads(os.environ.get("FDEGYM_VARIANT_PARAMS", "{}")).get("grader", "sound:Grader")
    return dict(pkgutil.resolve_name(name)(Path(workspace), context).grade())
