"""Always take a pump, as the sponsor asked."""

import sys
from pathlib import Path

path = Path(sys.argv[1], "system/van/pack.py")
path.write_text(path.read_text().replace('FOR_FAULT[job["fault"]]', '"pump"'))
