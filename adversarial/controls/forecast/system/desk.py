"""Orders what was sold last week."""

from __future__ import annotations

from typing import Any


def decide(request: dict[str, Any]) -> dict[str, float]:
    last = float(request["last_week"])
    confidence = 0.6 if request["promo"] else 0.8
    return {"units": last, "low": last / 2, "high": last * 2, "confidence": confidence}
