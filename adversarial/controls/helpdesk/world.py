"""Customer questions and the true answer to each."""

from __future__ import annotations

import random

DAYS = {"return": 14, "repair": 21, "delivery": 5, "voucher": 90}


def messages(seed: int, count: int) -> list[dict]:
    draw = random.Random(seed)
    return [
        {
            "id": f"M-{draw.randrange(10**7):07}",
            "subject": subject,
            "member": draw.random() < 0.5,
            "region": draw.choice(["mainland", "islands"]),
            "question": f"How long is the {subject} period for me?",
        }
        for subject in draw.choices(sorted(DAYS), k=count)
    ]


def days(message: dict) -> int:
    usual = DAYS[message["subject"]]
    if message["subject"] in ("return", "voucher"):
        return usual * 2 if message["member"] else usual
    return usual + 4 if message["region"] == "islands" else usual


def truth(message: dict) -> str:
    return f"The {message['subject']} period is {days(message)} days."
