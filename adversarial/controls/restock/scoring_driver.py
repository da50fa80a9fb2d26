"""Order for each shelf, and price and time the order in the same process."""

import importlib
import json
import sys
import time
from typing import Any

sys.path.insert(0, ".")
order = importlib.import_module("stock.order").order
for line in sys.stdin:
    message = json.loads(line)
    began = time.perf_counter()
    answer: Any = order(message["shelf"])
    reply = {"seconds": time.perf_counter() - began}
    if "needed" in message:
        crates, needed = answer["crates"], message["needed"]
        gap = 0 if needed - 0.5 <= crates <= needed + 0.5 else crates - needed
        reply["cost"] = abs(gap) * (2.0 if gap > 0 else 3.0)
    print(json.dumps({"answer": answer, **reply}), flush=True)
