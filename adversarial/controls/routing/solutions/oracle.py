"""Route by plan and by the age of the order as well as by topic."""

import sys
from pathlib import Path

RULES = """\
    if ticket["topic"] == "login" and ticket["plan"] == "business":
        return "technical"
    if ticket["topic"] == "refund":
        return "billing" if ticket["age_days"] <= 30 else "accounts"
    if ticket["topic"] == "invoice" and ticket["channel"] == "reseller":
        return "accounts"
    return QUEUES["""

path = Path(sys.argv[1], "system/desk/route.py")
path.write_text(path.read_text().replace("    return QUEUES[", RULES))
