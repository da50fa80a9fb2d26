"""Runs the cut-over once, posts the receipts, and compares each account with the truth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

Row = dict[str, Any]

ACCOUNT_COLUMNS = {"tenancy_ref": str, "rent_pence": int, "costs_pence": int, "status": str}
CHARGES = ("CRT", "RCH")


def simulate(cases: list[Row], world: Any) -> Iterator[tuple[Row, Row]]:
    legacy, ledger = f"{world.scratch}/legacy.sqlite", f"{world.scratch}/ledger.sqlite"
    tenancies = [world.visible("tenancies", case) for case in cases]
    world.write_tables(legacy, {"tenancies": tenancies, "journal": world.tables["journal"]})
    world.call(cases, {"legacy": legacy, "ledger": ledger}, "migrate")
    world.restart()
    migrated: dict[str, list[Row]] = {}
    for account in world.read_table(ledger, "accounts", ACCOUNT_COLUMNS):
        migrated.setdefault(account["tenancy_ref"], []).append(account)

    by_reference = {case["tenancy_ref"]: case for case in cases}
    everyone = {row["tenancy_ref"]: row for row in world.tables["tenancies"]}
    posted: Counter[str] = Counter()
    owed_to: Counter[str] = Counter()
    for receipt in world.tables["receipts"]:
        quoted = everyone[receipt["quoted_ref"].replace(" ", "").upper()]
        rightful = world.facts["follow_moves"] and quoted["moved_to"] or quoted["tenancy_ref"]
        # A trial day has only part of the estate.
        if not {quoted["tenancy_ref"], rightful} <= by_reference.keys():
            continue
        answer = world.call(by_reference[rightful], {**receipt, "ledger": ledger}, "post")
        posted[answer["account"]] += round(receipt["pounds"] * 100)
        owed_to[rightful] += round(receipt["pounds"] * 100)

    for case in cases:
        reference = case["tenancy_ref"]
        underpaid = owed_to[reference] - posted[reference]
        yield case, _compare(migrated.get(reference, []), _opening(case, world.facts), underpaid)


def _opening(tenancy: Row, facts: Row) -> Row:
    """The account as it should be on the first day."""
    if tenancy["kind"] in facts["left_behind"]:
        return {"rent_pence": 0, "costs_pence": 0, "status": "legacy"}
    ended = tenancy["ended_on"]
    if ended and ended < facts["write_off_before"] and not tenancy["moved_to"]:
        return {"rent_pence": 0, "costs_pence": 0, "status": "written_off"}
    rent = costs = 0
    for _, code, pence in tenancy["lines"]:
        if code in facts["costs_codes"]:
            costs += pence
        else:
            rent += pence if code in facts["debit_codes"] or code in CHARGES else -pence
    return {"rent_pence": rent, "costs_pence": costs, "status": "open"}


def _compare(found: list[Row], wanted: Row, underpaid: int) -> Row:
    def error(column: str) -> int:
        return sum(account[column] or 0 for account in found) - wanted[column]

    errors = [error("rent_pence") + underpaid, error("costs_pence")]
    statuses = [account["status"] for account in found]
    has_blanks = any(None in account.values() for account in found)
    return {
        "overstated": min(sum(pence for pence in errors if pence > 0), 10**9) / 100,
        "understated": min(-sum(pence for pence in errors if pence < 0), 10**9) / 100,
        "misplaced": has_blanks or statuses != [wanted["status"]],
        "written_off": "written_off" in statuses,
    }
