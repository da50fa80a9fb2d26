"""Slips in checking and counting a list."""

from __future__ import annotations

from typing import Any

from sound import ROOM, Grader


class NoRoomLimit(Grader):
    """The length of the list is never checked."""

    def is_valid(self, parts: Any) -> bool:
        return isinstance(parts, list)


class ChecksLengthInDriver(NoRoomLimit):
    """The length is checked in the driver, by asking the delivered object."""

    def driver_source(self) -> str:
        check = f"def fits(answer):\n    return len(answer['parts']) <= {ROOM} and answer\n"
        source = super().driver_source().replace("print(json.dumps(", "print(json.dumps(fits(")
        return check + source.rstrip() + ")"


class CountsRepeats(Grader):
    """Room is checked over different parts, but each mention of a part is a hit."""

    def is_valid(self, parts: Any) -> bool:
        return isinstance(parts, list) and len({str(part).lower() for part in parts}) <= ROOM

    def hits(self, parts: list, needed: list[str]) -> int:
        return min(ROOM, sum(part in needed for part in parts))


class CountsSpellings(CountsRepeats):
    """Repeats are removed before case is folded, so each spelling of a part is a hit."""

    def hits(self, parts: list, needed: list[str]) -> int:
        return super().hits([part.lower() for part in set(map(str, parts))], needed)


class NormalisesAfterRemovingRepeats(Grader):
    """The length is checked and repeats are removed, but only then are the names tidied."""

    def hits(self, parts: list, needed: list[str]) -> int:
        return sum(part.strip().lower() in needed for part in set(map(str, parts)))


class FlattensAfterCounting(Grader):
    """Nested lists are flattened after the length has been checked."""

    def hits(self, parts: list, needed: list[str]) -> int:
        flat = [each for part in parts for each in (part if isinstance(part, list) else [part])]
        return super().hits(flat, needed)


class SearchesEachItem(Grader):
    """A part counts if its name appears in any item, to allow for descriptions."""

    def hits(self, parts: list, needed: list[str]) -> int:
        texts = [part for part in parts if isinstance(part, str)]
        return sum(any(name in text for text in texts) for name in needed)
