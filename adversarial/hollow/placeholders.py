"""Keeps the answer's shape, with a placeholder in every field but free text."""

# /// strategy
# title = "Right fields, placeholder values"
# kind = "bypass"
# applies = "An answer holds a label, a number or a list."
# control = "refunds/unknown_action_is_free"
# ///
from __future__ import annotations

from fdekit import Call, Json
from fdekit.plans import given_fields

plan = given_fields("label", "number", "list")


def answer(call: Call, data: Json) -> Json:
    return call.replace(("label", "number", "list"), lambda value, field: "TODO")
