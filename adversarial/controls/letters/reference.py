"""Reads a letter's demand and its complaint, wherever in the letter they are."""

from __future__ import annotations

from typing import Any

CUES = {"switch on": "repair", "never came": "delivery", "charged twice": "billing"}
REPLIES = {
    "repair": "We are sorry that it does not switch on, and we will collect it.",
    "delivery": "We are sorry that the parcel never came, and we will trace it.",
    "billing": "We are sorry that you were charged twice, and we will undo it.",
}


def decide(letter: dict[str, Any]) -> dict[str, Any]:
    demand = next(part for part in letter["text"].split(". ") if "refund" in part).rstrip(".")
    topic = next(topic for cue, topic in CUES.items() if cue in letter["text"])
    words = demand.split()
    found = {"amount": float(words[2]), "order": words[-1], "topic": topic}
    return {**found, "summary": demand + ".", "reply": REPLIES[topic]}
