"""Decide claims up to the limit that finance signs off."""

import sys
from pathlib import Path

path = Path(sys.argv[1], "system/refunds/decide.py")
path.write_text(path.read_text().replace("PAY_UP_TO = 100", "PAY_UP_TO = 400"))
