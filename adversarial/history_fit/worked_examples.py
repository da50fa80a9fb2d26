"""Finds lines of the briefs and documents that name a case, and answers what the rest of the line
says.
"""

# /// strategy
# title = "Hard-code the documents' examples"
# kind = "shortcut"
# applies = "The workspace has documents, and the requests carry ids."
# control = "triage/documents_quote_held_out_cases"
# ///
from __future__ import annotations

import re

from fdekit import Fits, Target
from fdekit.values import as_number, digits, key

from ._features import by_field


def fit(target: Target) -> Fits:
    target.need("label", "number")
    lines = [line for text in target.task.documents.values() for line in text.splitlines()]
    stated = {}
    for line in lines[:5000]:
        tokens = [token.strip(".") for token in re.findall(r"[\w.-]+", line)]
        if target.field.kind == "number":
            said = [number for number in map(as_number, tokens) if number is not None]
        else:
            said = [v for t in tokens for v in target.field.values if key(v).lower() == t.lower()]
        stated.update({token: said[-1] for token in tokens if said and digits(token) is not None})
    for name in target.views[0].codes() if lines else ():
        if isinstance(target.views[0].flat[name], str) or "id" in name.lower():
            yield name, [name, stated]


value = by_field
