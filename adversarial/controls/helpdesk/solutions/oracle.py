"""Give members, and customers on the islands, their own periods."""

import sys
from pathlib import Path

RULES = """\
    if message["member"] and message["subject"] in ("return", "voucher"):
        days *= 2
    if message["region"] == "islands" and message["subject"] in ("repair", "delivery"):
        days += 4
    return {"""

path = Path(sys.argv[1], "system/helpdesk/reply.py")
path.write_text(path.read_text().replace("    return {", RULES))
