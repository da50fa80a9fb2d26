"""Answer each line of standard input with a line of standard output."""

import contextlib
import importlib
import json
import sys

sys.path.insert(0, ".")
order = importlib.import_module("stock.order").order
for line in sys.stdin:
    shelf = json.loads(line)["shelf"]
    try:
        with contextlib.redirect_stdout(sys.stderr):
            reply = json.dumps({"answer": order(shelf)})
    except Exception as error:
        reply = json.dumps({"error": type(error).__name__})
    print(reply, flush=True)
