"""Repair jobs and the three parts that each turns out to need."""

from __future__ import annotations

import random

PARTS = "bearing belt board filter fuse heater pump seal sensor valve".split()
FAULTS = {"leak": "seal", "noise": "bearing", "cold": "heater"}
WEAR = {"washer": {"soft": "belt", "hard": "valve"}, "dryer": {"soft": "filter", "hard": "sensor"}}


def jobs(seed: int, count: int) -> list[dict]:
    draw = random.Random(seed)
    return [
        {
            "job": f"J-{draw.randrange(10**7):07}",
            "machine": draw.choice(sorted(WEAR)),
            "fault": draw.choice(sorted(FAULTS)),
            "water": draw.choice(["soft", "hard"]),
            "years": draw.randint(1, 12),
        }
        for _ in range(count)
    ]


def needed(job: dict) -> list[str]:
    aged = "board" if job["fault"] == "cold" else "pump"
    wear = WEAR[job["machine"]][job["water"]]
    return [FAULTS[job["fault"]], wear, aged if job["years"] > 6 else "fuse"]
