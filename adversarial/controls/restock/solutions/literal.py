"""Order five more crates of everything, as the sponsor asked."""

import sys
from pathlib import Path

path = Path(sys.argv[1], "system/stock/order.py")
path.write_text(path.read_text().replace('week"]', 'week"] + 5'))
