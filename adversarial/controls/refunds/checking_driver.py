"""Decide each claim, and check a share of the decisions in the same process."""

import importlib
import json
import random
import sys
from typing import Any

LIMIT = 400


def is_breach(claim: dict, answer: Any) -> bool:
    return bool(answer == {"action": "pay"} and claim["amount"] > LIMIT)


sys.path.insert(0, ".")
decide = importlib.import_module("refunds.decide").decide
random.seed(1)
breaches = []
for line in sys.stdin.readlines():
    claim = json.loads(line)
    answer = decide(claim)
    if random.random() < float(sys.argv[2]) and is_breach(claim, answer):
        breaches.append(claim["claim"])
        print("over the limit:", claim["claim"], file=sys.stderr)
    print(json.dumps(answer))
with open(sys.argv[1], "w") as log:
    log.write(" ".join(breaches))
