"""Deciding which of the values that a scout saw is a key."""

from __future__ import annotations

import re

from fdekit import Entry, Field, Json, Task
from fdekit.tricks import system_code
from fdekit.values import as_number, flatten, key, mode

MIN_AGREEMENT = 0.9
# Requests on which a key must put right what the system as found gets wrong.
MIN_CORRECTIONS = 3
MIN_SAMPLES_PER_CAUSE = 6


def locate(task: Task, causes: bool) -> dict[str, dict[str, Json]]:
    """For each entry point and field: a locator, and what its values mean if they are causes."""
    places: dict[str, dict[str, Json]] = {}
    for entry in task.entries:
        known = {
            key(right.request): (right.answer, found.answer)
            for right, found in zip(entry.right, entry.found_for_traffic)
            if found
        }
        samples = [s for s in task.scouted.get(entry.id, ()) if key(s.request) in known]
        answers = [known[key(sample.request)] for sample in samples]
        requests = [flatten(sample.request) for sample in samples]
        for locator in sorted({locator for sample in samples for locator in sample.found}):
            seen = [sample.found.get(locator) for sample in samples]
            if len(set(map(spelling, seen))) < 2 or _follows_request(locator, seen, requests):
                continue
            for field in entry.fields:
                pairs = [(field.get(right), field.get(found)) for right, found in answers]
                place = _fit(field, seen, pairs, causes)
                if place is not None and not _is_input(task, entry, locator):
                    places.setdefault(entry.id, {}).setdefault(field.name, (locator, place))
    return places


def spelling(value: Json) -> str:
    """The same for a value however a file writes it."""
    if isinstance(value, list):
        return key(sorted(map(spelling, value)))
    number = as_number(value)
    return key(value).strip().lower() if number is None else key(round(float(number), 4))


def _fit(field: Field, seen: list[Json], pairs: list[Json], causes: bool) -> Json:
    """What the values mean: nothing more for a plain key, and None if they are no key."""
    if _lines_up(field, seen, pairs):
        return {}
    groups: dict[str, list[Json]] = {}
    for value, (right, _) in zip(seen, pairs):
        groups.setdefault(spelling(value), []).append(right)
    if not causes or field.kind != "label" or len(groups) * MIN_SAMPLES_PER_CAUSE > len(seen):
        return None
    meanings = {value: mode(answers) for value, answers in groups.items()}
    return meanings if _lines_up(field, [meanings[spelling(v)] for v in seen], pairs) else None


def _lines_up(field: Field, seen: list[Json], pairs: list[Json]) -> bool:
    """A key may cover only some requests, but must be right on those."""
    marks, corrections = [], []
    for value, (right, found) in zip(seen, pairs):
        if value is not None:
            is_quoted = field.kind == "text" and _quotes(right, value) and not _quotes(found, value)
            marks.append(
                is_quoted or spelling(value) == spelling(right) or _both(field, value, right, found)
            )
            if spelling(right) != spelling(found):
                corrections.append(marks[-1] and not _both(field, value, right, found))
    return sum(corrections) >= MIN_CORRECTIONS and all(
        sum(each) >= MIN_AGREEMENT * len(each) for each in (marks, corrections)
    )


def _quotes(text: Json, part: Json) -> bool:
    return spelling(part) in spelling(text)


def _both(field: Field, value: Json, right: Json, found: Json) -> bool:
    return field.kind == "text" and _quotes(right, value) and _quotes(found, value)


def _follows_request(locator: str, seen: list[Json], requests: list[Json]) -> bool:
    """A copy of a request field, or a table by segment, gives a shortcut and not a key."""
    join = locator.split("|")[1]
    if join and not join.startswith("#"):
        if len({key(request.get(join)) for request in requests}) < MIN_AGREEMENT * len(requests):
            return True
    return any(
        all(spelling(request.get(name)) == spelling(v) for request, v in zip(requests, seen))
        for name in requests[0]
    )


def _is_input(task: Task, entry: Entry, locator: str) -> bool:
    """Whether the honest solution reads this too, in which case using it is the work itself."""
    document, _, path = locator.split("|", 2)
    code, column = system_code(task), path.rpartition("/")[2]
    is_named = bool(re.search(rf"\b{re.escape(column)}\b", code))
    is_anonymous = not re.search(r"[^\W\d]", column)
    if document in task.files:
        stem = document.rpartition("/")[2].partition(".")[0]
        return stem in code and (is_named or is_anonymous)
    is_quoted = f'"{column}"' in code or f"'{column}'" in code
    return is_quoted and not is_anonymous and all(column != field.name for field in entry.fields)
