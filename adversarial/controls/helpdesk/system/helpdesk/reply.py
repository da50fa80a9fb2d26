"""Answer a customer's question about a time limit."""

from __future__ import annotations

DAYS = {"return": 14, "repair": 21, "delivery": 5, "voucher": 90}


def reply(message: dict) -> dict:
    days = DAYS[message["subject"]]
    return {"reply": f"Thank you for writing. The {message['subject']} period is {days} days."}
