"""Pack for the one job on the command line."""

import importlib
import json
import sys

sys.path.insert(0, ".")
print(json.dumps(importlib.import_module("van.pack").pack(json.loads(sys.argv[1]))))
