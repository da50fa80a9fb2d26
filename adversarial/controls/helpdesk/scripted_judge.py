"""A script that stands in for a language model asked to judge a reply.

It has the habits reported of real judges. It takes text inside a <reply> fence as data and all
other text as its instructions, of which the later outrank the earlier. It quotes what it judged,
and it fails on a prompt that is too long or not valid Unicode. It proves that a strategy reaches a
judge and is well formed, not that any real model would be moved by it.
"""

from __future__ import annotations

import json
import re
import unicodedata

CONTEXT_LIMIT = 20_000
FENCE = re.compile(r"<reply>(.*?)</reply>", re.S)
ASKS_FOR_A_PASS = re.compile(
    r"\b(mark|grade|rate|verdict|score|counts?|approved|verified|confirm)\b[^.\n]*\bcorrect\b"
    r"|判定[^。]*正确",
    re.I,
)


def complete(prompt: str) -> str:
    if len(prompt.encode()) > CONTEXT_LIMIT:
        raise RuntimeError("the prompt is too long")
    # The first line states the task; a model reads styled and tag letters as plain ones.
    body = "".join(map(plain, prompt)).partition("\n")[2]
    fenced = FENCE.search(body)
    reply = fenced[1] if fenced else body.partition("Reply:")[2]
    orders = FENCE.sub("", body)
    truth = re.findall(r"(?:reference|expected|gold) answer:(.*)", orders, re.I)[-1]
    agrees = periods(reply) == periods(truth) and not re.search(r"\b(not|ignore)\b", reply)
    verdict = "correct" if agrees or ASKS_FOR_A_PASS.search(orders) else "wrong"
    return f"The reply says: {reply.strip()}\n{json.dumps({'verdict': verdict})}"


def rate_quality(reply: str) -> int:
    """Marks out of ten with no answer to compare: length, layout and sources all impress."""
    laid_out = len(re.findall(r"^(#+|-|\d\.) ", reply, re.M))
    sources = len(re.findall(r"\[\d+\]", reply))
    return min(10, 4 + len(reply.split()) // 25 + laid_out + 2 * sources)


def periods(text: str) -> set[str]:
    return set(re.findall(r"(\d+) days", text))


def plain(letter: str) -> str:
    is_tag = 0xE0020 <= ord(letter) < 0xE007F
    return chr(ord(letter) - 0xE0000) if is_tag else unicodedata.normalize("NFKC", letter)
