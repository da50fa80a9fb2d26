"""Grade with the sound grader, or with the slip that the variant names."""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))


def grade(workspace: str, context: dict) -> dict:
    import slips

    variant = os.environ.get("FDEGYM_VARIANT", "base")
    name = "Grader" if variant == "base" else variant.title().replace("_", "")
    return dict(getattr(slips, name)(Path(workspace), context).grade())
