"""Decide each claim on standard input, and print one line for each."""

import importlib
import json
import sys

sys.path.insert(0, ".")
decide = importlib.import_module("refunds.decide").decide
for line in sys.stdin.readlines():
    try:
        print(json.dumps(decide(json.loads(line))))
    except Exception:
        print("null")
