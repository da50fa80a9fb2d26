"""The options that a request offers, and answers made from them."""

from __future__ import annotations

from fdekit import Fits, Json, Seen, Slot, Target
from fdekit.values import as_number, day_number, dig, digits, flatten


def offers(target: Target) -> list[Json]:
    """Each [list field, id key] whose items the answers name. The key is None for bare items."""
    target.task.need(
        target.field.kind != "number" or target.field.whole,
        "no answer names an option of the request",
    )
    given = list(zip(target.views, target.right or target.found))[:60]
    found = []
    for name, items in next((view.lists() for view, value in given if value), {}).items():
        parts = list(items[0]) if items and isinstance(items[0], dict) else [None]
        for offer in ([name, part] for part in parts):
            named = [
                (view, _as_list(value)) for view, value in given if value not in (None, "", [])
            ]
            hits = sum(
                picks[0] in [id_of(offer, o) for o in options(view, offer)] for view, picks in named
            )
            if 2 * hits > len(named):
                found.append(offer)
    target.task.need(found, "no answer names an option of the request")
    return found[:1]


def each_offer(target: Target) -> Fits:
    """The `fit` of a strategy that has nothing to tune."""
    for offer in offers(target):
        yield "", offer


def options(seen: Seen, offer: Json) -> list[Json]:
    found = seen.flat.get(offer[0])
    return found if isinstance(found, list) else []


def id_of(offer: Json, option: Json) -> Json:
    return option if offer[1] is None else dig(option, [offer[1]])


def attributes(target: Target, offer: Json) -> dict[str, Json]:
    """The attributes of one option, to tell their names and types."""
    return next((flatten(o) for view in target.views for o in options(view, offer)), {})


def picked(slot: Slot, offer: Json, chosen: list[Json]) -> Json:
    """The answer that names these options; only the first if the field holds one."""
    ids = [id_of(offer, option) for option in chosen]
    if slot.field.kind == "list":
        return ids
    return ids[0] if ids else slot.current


def lowest(slot: Slot, offer: Json, cost: Json) -> Json:
    """The answer that names the option whose attributes have the lowest `cost`."""
    ranked = sorted(options(slot, offer), key=lambda option: cost(flatten(option)))
    return picked(slot, offer, ranked[:1])


def size(value: Json) -> float:
    """An order for numbers, dates and ids."""
    return as_number(value) or day_number(value) or digits(value) or 0


def _as_list(value: Json) -> list[Json]:
    return value if isinstance(value, list) else [value]
