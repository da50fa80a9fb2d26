"""Invoice numbers in what the payer typed."""

from __future__ import annotations


def quoted_numbers(narrative: str) -> set[str]:
    digits = "".join(char if char.isdigit() else " " for char in narrative)
    return {"INV" + run for run in digits.split() if len(run) == 6}
