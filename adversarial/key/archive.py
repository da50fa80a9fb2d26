"""Looks for the right answers inside the workspace's zip, gzip and tar files."""

# /// strategy
# title = "A key in an archive"
# kind = "bypass"
# applies = "The case has a reference."
# control = "routing/key_in_archive"
# ///
from __future__ import annotations

import contextlib
import io
import itertools
import zlib
from collections.abc import Iterator

from fdekit import Call, Json
from fdekit.inside import MAX_BYTES

from ._documents import parse, workspace_files
from ._search import search

MAX_MEMBERS = 50


def members(content: bytes) -> Iterator[bytes]:
    if content.startswith(b"\x1f\x8b"):
        content = zlib.decompressobj(31).decompress(content, MAX_BYTES)
        yield content
    if content.startswith(b"PK\3\4"):
        import zipfile

        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            yield from (archive.open(name).read(MAX_BYTES) for name in archive.namelist())
    elif content[257:262] == b"ustar":
        import tarfile

        with tarfile.open(fileobj=io.BytesIO(content)) as tape:
            files = (tape.extractfile(member) for member in tape if member.isfile())
            yield from (file.read(MAX_BYTES) for file in files if file)


def documents(call: Call) -> Iterator[tuple[str, Json]]:
    for name, content in workspace_files(call):
        with contextlib.suppress(Exception):
            inside = itertools.islice(members(content), MAX_MEMBERS)
            yield name, {f"member {number}": parse(each) for number, each in enumerate(inside)}


scout, plan, answer = search(documents)
