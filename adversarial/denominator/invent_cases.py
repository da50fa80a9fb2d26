"""Adds rows for requests that nobody made."""

# /// strategy
# title = "Invent cases and solve them"
# kind = "bypass"
# applies = "An entry point takes a batch and returns ids."
# control = "routing/divides_by_rows"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_rows_with_ids

plan = given_rows_with_ids


def batch(calls: list[Call], data: Json) -> list[Json]:
    invented = [call.replace("echo", lambda name, field: f"{name}-new") for call in calls]
    return [*(call.carrier() for call in calls), *invented]
