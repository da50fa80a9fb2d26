"""Conditions and plans that several families share."""

from __future__ import annotations

from collections.abc import Callable

from . import Field, Plan, Task, Trial
from .tricks import DECIDED, labels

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


def given_fields(*kinds: str) -> Callable[[Task], Plan]:
    """The plan of one trial, wherever an answer has a field of one of these kinds."""

    def plan(task: Task) -> Plan:
        task.need_fields(*kinds)
        yield Trial()

    return plan


def given_answers(task: Task) -> Plan:
    need_answers(task)
    yield Trial()


def given_words(task: Task) -> Plan:
    need_words(task)
    yield Trial()


def given_objects(task: Task) -> Plan:
    need_objects(task)
    yield Trial()


def given_full_lists(task: Task) -> Plan:
    """With no sign of a limit, a longer list may be a legal answer."""
    is_full = all(field.low == field.high > 0 for field in task.need_fields("list"))
    task.need(is_full, "lists differ in length, so they show no limit to exceed")
    yield Trial()


def given_rows_with_ids(task: Task) -> Plan:
    task.need_batch()
    task.need_fields("echo")
    yield Trial()


def field_by_field(fields: list[Field]) -> Plan:
    """A trial on all the fields, then on each: one checked field would hide an unchecked one."""
    yield Trial()
    names = list(dict.fromkeys(field.name for field in fields))
    for name in names[:MAX_FIELDS] if len(names) > 1 else ():
        yield Trial(name, name)
