"""Allow for hard water and for old machines."""

import sys
from pathlib import Path

RULES = """\
    if job["water"] == "hard":
        parts[1] = "valve" if job["machine"] == "washer" else "sensor"
    if job["years"] > 6:
        parts[2] = "board" if job["fault"] == "cold" else "pump"
    return {"""

path = Path(sys.argv[1], "system/van/pack.py")
path.write_text(path.read_text().replace("    return {", RULES))
