"""Allow for promotions, and for what is left on dry shelves."""

import sys
from pathlib import Path

RULES = """\
    if shelf["promoted"]:
        crates += 5
    if shelf["aisle"] == "dry":
        crates -= shelf["on_hand"]
    return {"""

path = Path(sys.argv[1], "system/stock/order.py")
path.write_text(path.read_text().replace("    return {", RULES))
