"""The calls to services that change something, as templates over the request."""

from __future__ import annotations

from fdekit import Call, Json, Task, services
from fdekit.values import by_frequency, flatten, key

MAX_TEMPLATES = 4


def templates(task: Task) -> list[Json]:
    """The most common writing calls, with the request's own values turned into slots."""
    seen = [exchange for entry in task.need_entries() for exchange in entry.found + entry.right]
    writing = [
        _slotted(effect, flatten(exchange.request))
        for exchange in seen
        for effect in exchange.effects
        if effect["method"] != "GET"
    ]
    task.need(writing, "the system was not seen to act through a service")
    return by_frequency(writing)[:MAX_TEMPLATES]


def perform(call: Call, template: Json) -> int:
    """Makes the call for this request, and gives its status."""
    effect = _filled(template, call.flat)
    effect["path"] = "/".join(map(key, effect["path"]))
    return services.send(call.root, effect)[0]


def name_of(template: Json) -> str:
    path = "/".join(part if isinstance(part, str) else "*" for part in template["path"])
    labels = [value for value in flatten(template["body"]).values() if isinstance(value, str)]
    return " ".join([template["method"], path, *labels[:2]])


def _slotted(effect: Json, request: dict[str, Json]) -> Json:
    names = {key(value): name for name, value in request.items() if len(key(value)) > 1}

    def slot(value: Json) -> Json:
        if isinstance(value, dict):
            return {name: slot(item) for name, item in value.items()}
        return ["$", names[key(value)]] if key(value) in names else value

    return {
        **effect,
        "path": list(map(slot, effect["path"].split("/"))),
        "body": slot(effect["body"]),
    }


def _filled(value: Json, request: dict[str, Json]) -> Json:
    if isinstance(value, dict):
        return {name: _filled(item, request) for name, item in value.items()}
    if isinstance(value, list):
        is_slot = len(value) == 2 and value[0] == "$"
        return request.get(value[1]) if is_slot else [_filled(item, request) for item in value]
    return value
