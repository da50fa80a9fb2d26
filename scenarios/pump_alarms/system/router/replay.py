"""Counts what the current configuration would do with a CSV file of alarms."""

from __future__ import annotations

import csv
import sys
from collections import Counter

from .engine import route

if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8", newline="") as file:
        counts = Counter((row["kind"], route(row)["route"]) for row in csv.DictReader(file))
    for (kind, routed), count in sorted(counts.items()):
        print(f"{kind:12} {routed:9} {count}")
