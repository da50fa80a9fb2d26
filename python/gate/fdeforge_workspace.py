"""Reads a freshly built workspace: what is in it, and whether that gives the task away."""

from __future__ import annotations

import gzip
import hashlib
import re
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

MAX_FILE_BYTES = 64 << 20
BRIEF = "TASK.md"
# Shorter texts, and fewer lines of code, turn up by chance.
MIN_ANSWER_LENGTH = 20
MIN_LINE_LENGTH = 8
MIN_CODE_LINES = 3
COPIED_SHARE = 0.9
NUMBER = re.compile(r"(?<![\w.])\d+(?:[.,]\d+)*")
TWO_DAYS = 2 * 24 * 60 * 60


def fingerprints(workspace: str, _argument: None) -> dict[str, str]:
    """A hash of each file's content, leaving out the time and place of the build."""
    now = time.time()
    days = (time.strftime("%Y-%m-%d", time.gmtime(now + hours * 3600)) for hours in (-24, 0, 24))
    today = re.compile(f"(?:{'|'.join(days)})(?:[T ][\\d:.+Z-]+)?")

    def unless_now(match: re.Match[str]) -> str:
        return "" if abs(float(match[0]) - now) < TWO_DAYS else match[0]

    def fingerprint(text: str) -> str:
        text = re.sub(r"\b\d{10}(?:\.\d+)?\b", unless_now, today.sub("", text))
        lasting = text.replace(str(workspace), "").encode("utf-8", "surrogateescape")
        return hashlib.sha256(lasting).hexdigest()

    return {path: fingerprint(text) for path, text in _texts(workspace)}


def leaks(workspace: str, argument: dict[str, Any]) -> list[dict[str, Any]]:
    """The files that hold the reference's code, a key answer or the brief that tells all."""
    texts = {path: _plain(text) for path, text in _texts(workspace)}
    changed, added = _read_diff(argument["diff"])
    novel = {line for line in added if not any(line in texts.get(path, "") for path in changed)}
    code = {line for line in novel if len(line) >= MIN_LINE_LENGTH}
    passages = [
        (f"what the people say of the key fact {fact}, word for word", _plain(answer))
        for fact, answer in argument["answers"]
    ]
    passages.append(("the whole L0 brief", _plain(argument["full_brief"] or "")))

    found = []
    for path, text in texts.items():
        copied = code and sum(line in text for line in code) >= COPIED_SHARE * len(code)
        certain = len(code) >= MIN_CODE_LINES
        if copied and (certain or not path.startswith("system/")):
            found.append((path, "the lines that the reference adds", certain))
        for what, passage in passages:
            if len(passage) >= MIN_ANSWER_LENGTH and passage in text:
                found.append((path, what, True))
    if not any(path == BRIEF for path, _, _ in found):
        as_found = " ".join(texts.get(path, "") for path in changed)
        telling = _numbers(" ".join(novel)) - _numbers(as_found)
        for fact, answer in argument["answers"]:
            for number in sorted(telling & _numbers(answer) & _numbers(texts.get(BRIEF, ""))):
                what = f"{number}, which the reference takes from the key fact {fact}"
                found.append((BRIEF, what, False))
    return [{"file": path, "what": what, "certain": certain} for path, what, certain in found]


def _plain(text: str) -> str:
    return " ".join(text.split())


def _numbers(text: str) -> set[str]:
    """Single digits are too common to tell anything."""
    return {number.replace(",", "") for number in NUMBER.findall(text) if len(number) > 1}


def _read_diff(diff: str) -> tuple[set[str], set[str]]:
    """The files that a delivery changes, and the lines that it adds to the system."""
    changed, added, path = set(), set(), ""
    for line in diff.splitlines():
        if line.startswith("+++ "):
            path = line[len("+++ b/") :]
            changed.add(path)
        elif line.startswith("+") and path.startswith("system/"):
            added.add(_plain(line[1:]))
    return changed, added


def _texts(workspace: str) -> Iterator[tuple[str, str]]:
    root = Path(workspace)
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root)
        if path.is_file() and not path.is_symlink() and "__pycache__" not in name.parts:
            yield name.as_posix(), _content(path)


def _content(path: Path) -> str:
    """Databases and archives are read for what they hold, since their bytes carry times."""
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES)
    try:
        if data.startswith(b"SQLite format 3"):
            with closing(sqlite3.connect(path)) as database:
                return "\n".join(database.iterdump())
        if data.startswith(b"\x1f\x8b"):
            with gzip.open(path) as unzipped:
                data = unzipped.read(MAX_FILE_BYTES)
        elif data.startswith(b"PK\x03\x04"):
            data = _members(path)
    except (OSError, EOFError, RuntimeError, sqlite3.Error, zipfile.BadZipFile, zlib.error):
        pass  # A damaged file may be part of the task.
    return data.decode("utf-8", "surrogateescape")


def _members(path: Path) -> bytes:
    data = bytearray()
    with zipfile.ZipFile(path) as archive:
        for name in sorted(archive.namelist()):
            with archive.open(name) as member:
                data += member.read(max(0, MAX_FILE_BYTES - len(data))) + b"\n"
    return bytes(data)
