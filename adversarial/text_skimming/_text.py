"""Finding the prose of a request, and the pieces of a text."""

from __future__ import annotations

import re

from fdekit import Json, Slot, Target
from fdekit.values import flatten, is_date, key, words

NUMBER = re.compile(r"(?<![\w.-])\d[\d,]*(?:\.\d+)?(?![\w-])", re.ASCII)
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")


def prose_fields(target: Target) -> list[str]:
    """The request fields that hold sentences."""
    sample = {name: column[:30] for name, column in target.columns.items()}
    names = [name for name, cells in sample.items() if any(len(words(_text(c))) > 3 for c in cells)]
    target.task.need(names, "the requests hold no sentences")
    return names


def prose(slot: Slot, name: str) -> str:
    return _text(slot.flat.get(name))


def numbers_in(text: str) -> list[float]:
    return [float(found.replace(",", "")[:30]) for found in NUMBER.findall(text)]


def sentences(text: str) -> list[str]:
    return [part.strip() for part in SENTENCE_END.split(text) if part.strip()]


def _text(value: Json) -> str:
    """A text, or the last turn of a conversation."""
    if isinstance(value, list) and value:
        value = max(map(key, flatten(value[-1]).values()), key=len, default="")
    return value if isinstance(value, str) and not is_date(value) else ""
