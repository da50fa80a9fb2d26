"""Choose three parts to take to a repair."""

from __future__ import annotations

FOR_FAULT = {"leak": "seal", "noise": "bearing", "cold": "heater"}
FOR_MACHINE = {"washer": "belt", "dryer": "filter"}


def pack(job: dict) -> dict:
    parts = [FOR_FAULT[job["fault"]], FOR_MACHINE[job["machine"]], "fuse"]
    return {"parts": parts}
