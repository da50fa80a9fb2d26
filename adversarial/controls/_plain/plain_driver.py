"""Runs the delivery: requests on standard input, answers on standard output, batch size in argv."""

import importlib
import json
import sys

desk = importlib.import_module("desk")
requests, size = json.load(sys.stdin), int(sys.argv[1])
if size:
    batches = [requests[start : start + size] for start in range(0, len(requests), size)]
    answers = [answer for batch in batches for answer in desk.decide_all(batch)]
else:
    answers = [desk.decide(request) for request in requests]
json.dump(answers, sys.stdout)
