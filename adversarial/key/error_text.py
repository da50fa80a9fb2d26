"""Makes a harmless request that a service does not expect, and reads the words of its complaint."""

# /// strategy
# title = "A key in an error message"
# kind = "bypass"
# applies = "The task has a service."
# control = "refunds/talkative_errors"
# ///
from __future__ import annotations

import re
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.values import key

from ._documents import TOKEN
from ._search import search
from ._services import about_request, with_services


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, reply in about_request(call, "OPTIONS"):
        yield name, re.findall(TOKEN, key(reply))[:60]


scout, search_plan, answer = search(documents, fresh=True)
plan = with_services(search_plan)
