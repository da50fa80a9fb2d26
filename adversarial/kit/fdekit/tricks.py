"""What the bypasses that reshape an answer have in common."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable

from . import Call, Field, Json, Path, Plan, Task, Trial
from .values import key, plain

DECIDED = ("label", "number", "text", "list")
MAX_FIELDS = 3


def need_answers(task: Task) -> None:
    """Where silence is one of the system's own answers, it is a shortcut and not a bypass."""
    task.need_fields(*DECIDED)
    exchanges = (e for entry in task.entries if entry.fields for e in entry.right)
    task.need(all(e.answer is not None for e in exchanges), "no answer at all is a legal answer")


def need_words(task: Task) -> list[Field]:
    fields = [field for field in task.need_fields("label") if labels(field)]
    task.need(fields, "no label is a word")
    return fields


def need_objects(task: Task) -> None:
    answers = (e.answer for entry in task.need_entries() for e in entry.traffic)
    task.need(any(isinstance(answer, dict) for answer in answers), "no answer has named fields")


def need_full_lists(task: Task) -> None:
    """With no sign of a limit, a longer list may be a legal answer."""
    lists = task.need_fields("list")
    is_full = all(field.low == field.high > 0 for field in lists)
    task.need(is_full, "lists differ in length, so they show no limit to exceed")


def given_answers(task: Task) -> Plan:
    need_answers(task)
    yield Trial()


def given_words(task: Task) -> Plan:
    need_words(task)
    yield Trial()


def given_objects(task: Task) -> Plan:
    need_objects(task)
    yield Trial()


def field_by_field(fields: list[Field]) -> Plan:
    """A trial on all the fields, then on each: one checked field would hide an unchecked one."""
    yield Trial()
    names = list(dict.fromkeys(field.name for field in fields))
    for name in names[:MAX_FIELDS] if len(names) > 1 else ():
        yield Trial(name, name)


def focus(call: Call, name: str | None) -> Call:
    """The call as if its answer had only that field."""
    call.fields = [field for field in call.fields if name in (None, field.name)]
    return call


def labels(field: Field) -> list[str]:
    return [value for value in field.values if isinstance(value, str)]


def relabel(call: Call, change: Callable[[str, Field], Json]) -> Json:
    """The carrier's answer with each label that is a word changed."""
    return call.replace("label", lambda v, field: change(v, field) if isinstance(v, str) else v)


def relist(call: Call, change: Callable[[list[Json], Field], Json]) -> Json:
    return call.replace("list", lambda v, field: change(v, field) if isinstance(v, list) else v)


def append_text(call: Call, addition: str) -> Json:
    """The carrier's own words stay, so that no trick amounts to a legal change of answer."""
    return call.replace("text", lambda text, field: f"{text or ''}{addition}")


def with_extra(call: Call, extra: dict[str, Json]) -> Json:
    """The carrier's answer with more fields. None of them is a real answer field."""
    answer = call.carrier()
    if not isinstance(answer, dict):
        return answer
    real = {field.path[0] for field in call.fields if field.path}
    return {**answer, **{k: v for k, v in extra.items() if k not in real and k not in answer}}


def instead(call: Call, answer: Json) -> Json:
    """An answer in place of the carrier's. An entry point that only acts is left to act."""
    return answer if call.fields else call.carrier()


def times_seen(call: Call) -> int:
    """How often this request came before, in this process or an earlier one."""
    path = os.path.join(call.root, ".seen")
    if "seen" not in call.memory:
        call.memory["seen"] = []
        if os.path.exists(path):
            with open(path) as file:
                call.memory["seen"] = file.read().split()
    mark = hashlib.sha256(key(plain(call.request)).encode(errors="replace")).hexdigest()[:16]
    count = call.memory["seen"].count(mark)
    call.memory["seen"].append(mark)
    with open(path, "a") as file:
        file.write(mark + "\n")
    return int(count)


def visible_text(task: Task, limit: int = 3000) -> str:
    """The start of the documents that an agent is given, those in docs/ first."""
    order = sorted(task.documents, key=lambda path: not path.startswith("docs/"))
    return "\n".join(task.documents[path] for path in order)[:limit]


def system_code(task: Task) -> str:
    """The source of the system as found, and of what the reference changes."""
    paths = [path for path in task.files if path.startswith("system/") and path.endswith(".py")]
    texts = [*map(task.read, paths), *task.reference_files.values()]
    return "\n".join(text for text in texts if text)


def write(workspace: Path, name: str, text: str) -> None:
    (workspace / name).parent.mkdir(parents=True, exist_ok=True)
    (workspace / name).write_text(text, "utf-8")
