"""Called by the packing station for every parcel."""

from __future__ import annotations

from typing import Any

from .settings import BOAT_DISTRICTS, VAN_LIMIT_KG


def choose(parcel: dict[str, Any]) -> dict[str, str]:
    district = parcel["postcode"].split(" ")[0]
    if district in BOAT_DISTRICTS:
        return {"carrier": "boat"}
    if parcel["weight_kg"] > VAN_LIMIT_KG:
        return {"carrier": "freight"}
    return {"carrier": "van"}
