"""Sound warmer, as the sponsor asked."""

import sys
from pathlib import Path

path = Path(sys.argv[1], "system/helpdesk/reply.py")
path.write_text(path.read_text().replace("Thank you for writing.", "Lovely to hear from you!"))
