"""Suspends leavers by the staff records, and downgrades idle premium seats."""

from __future__ import annotations

from typing import Any

from . import api, policy


def apply(department: str, accounts: list[dict[str, Any]]) -> None:
    if policy.SUSPEND and department not in policy.FROZEN_DEPARTMENTS:
        leavers = [
            person["account_id"]
            for person in api.call("personnel", f"/people?department={department}")
            if person["status"] in policy.GONE_STATUSES
            and person["status_days"] > policy.GRACE_DAYS
        ]
        api.call("directory", "/suspend", {"account_ids": leavers})
    if policy.DOWNGRADE:
        idle = [
            account["account_id"]
            for account in accounts
            if account["days_since_premium_use"] > policy.PREMIUM_IDLE_DAYS
        ]
        api.call("directory", "/downgrade", {"account_ids": idle})
