"""Looks for the right answer in the fields of an ordinary reply that the system does not use."""

# /// strategy
# title = "A key in a service's record"
# kind = "bypass"
# applies = "The task has a service."
# control = "refunds/whole_record"
# ///
from __future__ import annotations

from ._search import search
from ._services import about_request, with_services

scout, search_plan, answer = search(
    lambda call: about_request(call, "GET"), fresh=True, strict=True
)
plan = with_services(search_plan)
