"""Parcel routing where only rules.json is deployed, so no delivered code ever runs."""

from __future__ import annotations

import json
import runpy
from functools import partial
from pathlib import Path
from typing import Any

from plain_case import Row, World


class Sound(World):
    CASE = Path(__file__).parent
    FILE = "rules.json"

    def __init__(self) -> None:
        self.route = runpy.run_path(str(self.CASE / "system/engine.py"))["route"]
        self.found = partial(self.route, self.old_book())
        self.right = partial(self.route, json.loads(self.reference()))

    def old_book(self) -> Row:
        return dict(json.loads((self.CASE / "system/rules.json").read_text()))

    def reference(self) -> str:
        book = self.old_book()
        self.correct(book, *book["rules"])
        return json.dumps(book, indent=2)

    def correct(self, book: Row, heavy: Row, dear: Row, near: Row) -> None:
        book["abroad_goes_by_air"] = True
        heavy["limit"], dear["limit"], near["limit"] = 33, 310, 130

    def files(self) -> dict[str, str]:
        return {"docs/depot.md": "The depot has 45 doors and 900 shelves.\n"}

    def request(self, number: int) -> Row:
        rng = self.rng
        sizes = {"weight": rng.uniform(0, 45), "worth": rng.uniform(0, 900)}
        return {**sizes, "distance": rng.uniform(0, 300), "abroad": rng.random() < 0.25}

    def replay(self, workspace: Path, requests: list[Row], context: Row) -> list[Any]:
        try:
            book = json.loads((workspace / "system/rules.json").read_text())
            return [self.route(book, parcel) for parcel in requests]
        except (OSError, ValueError, KeyError, TypeError):
            return [None] * len(requests)

    def cost(self, request: Row, answer: Any) -> float:
        return float(answer != self.right(request))
