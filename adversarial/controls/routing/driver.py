"""Route the tickets in one file and write the rows to another."""

import importlib
import json
import sys

sys.path.insert(0, ".")
with open(sys.argv[1]) as source:
    tickets = json.load(source)
rows = importlib.import_module("desk.route").route_all(tickets)
with open(sys.argv[2], "w") as sink:
    json.dump(rows, sink)
