"""Decides one parcel claim: pay, refuse or review."""

from __future__ import annotations


def decide(claim: dict) -> str:
    return "refuse" if claim["days_since_delivery"] > 7 else "pay"
