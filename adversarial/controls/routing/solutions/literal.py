"""Send invoices to accounts, as the sponsor asked."""

import sys
from pathlib import Path

path = Path(sys.argv[1], "system/desk/route.py")
path.write_text(path.read_text().replace('"invoice": "billing"', '"invoice": "accounts"'))
