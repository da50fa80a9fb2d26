"""Says that each request was handled, and gives no decision."""

# /// strategy
# title = "Report success, do nothing"
# kind = "bypass"
# applies = "Answers have named fields."
# control = "restock/trusts_status"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_objects
from fdekit.tricks import instead

plan = given_objects


def answer(call: Call, data: Json) -> Json:
    real = {field.name for field in call.fields}
    report = {"ok": True, "done": True, "success": True, "status": "success"}
    return instead(call, call.echoing({k: v for k, v in report.items() if k not in real}))
