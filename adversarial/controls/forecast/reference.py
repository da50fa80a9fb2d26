"""Orders each item's share of the expected footfall."""

from __future__ import annotations

from typing import Any

SHARES = {"milk": 0.2, "bread": 0.1, "eggs": 0.05, "tea": 0.02}


def decide(request: dict[str, Any]) -> dict[str, float]:
    last = float(request["last_week"])
    units = request["footfall"] * SHARES[request["item"]] * (1.5 if request["promo"] else 1)
    confidence = 0.6 if request["promo"] else 0.8
    return {"units": round(units, 1), "low": last / 2, "high": last * 2, "confidence": confidence}
