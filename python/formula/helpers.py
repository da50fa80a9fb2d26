"""Helpers for lowered formulas. Each stands alone, and is copied only into files that call it."""

from __future__ import annotations

import datetime
import math
from typing import Any


def ratio(amount: float, divisor: float) -> float:
    return amount / divisor if divisor else 0


def quotient(amount: float, divisor: float) -> float:
    return amount // divisor if divisor else 0


def remainder(amount: float, divisor: float) -> float:
    return amount % divisor if divisor else 0


def add_up(numbers: list[float]) -> float:
    total = math.fsum(numbers)
    return int(total) if total.is_integer() else total


def days_between(start: str, end: str) -> int:
    return (datetime.date.fromisoformat(end) - datetime.date.fromisoformat(start)).days


def workdays_between(start: str, end: str) -> int:
    """Mondays to Fridays after start, up to and including end."""
    first, last = (datetime.date.fromisoformat(day).toordinal() for day in (start, end))
    return (last // 7 - first // 7) * 5 + min(last % 7, 5) - min(first % 7, 5)


def add_days(day: str, days: int) -> str:
    ordinal = datetime.date.fromisoformat(day).toordinal() + int(days)
    ordinal = max(1, min(ordinal, datetime.date.max.toordinal()))
    return datetime.date.fromordinal(ordinal).isoformat()


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (int, float)):
        return f"{value or 0:.6f}".rstrip("0").rstrip(".")
    return value or ""


def mentions(text: str, words: list[str]) -> bool:
    lowered = text.lower()
    return any(word.lower() in lowered for word in words)


def split_at(text: str, separator: str) -> list[str]:
    parts = text.split(separator) if separator else [text]
    return [part.strip() for part in parts if part.strip()]


def item_at(items: list[Any], index: int) -> Any:
    return items[int(index)] if -len(items) <= index < len(items) else None


def in_both(items: list[Any], others: list[Any]) -> list[Any]:
    wanted = set(others)
    return [item for item in dict.fromkeys(items) if item in wanted]


def without(items: list[Any], others: list[Any]) -> list[Any]:
    unwanted = set(others)
    return [item for item in dict.fromkeys(items) if item not in unwanted]


def same_items(items: list[Any], others: list[Any]) -> bool:
    return set(items) == set(others)


def values_at(table: dict[str, Any], keys: list[str]) -> list[Any]:
    return [table[key] for key in keys if key in table]


def pluck(rows: list[dict[str, Any]], field: str) -> list[Any]:
    return [row[field] for row in rows]


def if_blank(value: Any, instead: Any) -> Any:
    return instead if value is None else value
