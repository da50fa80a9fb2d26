"""The `judge` module that a case may import: a model compares a reply with the known answer."""

from __future__ import annotations

import llm

VERDICTS = ("correct", "wrong", "deferred")
MAX_REPLY_CHARS = 4000
MAX_WHY_CHARS = 200

# Scripted judges match on the three tagged parts, so their layout is documented and fixed.
PROMPT = """\
Compare a reply with the true answer to a question, and choose a verdict.

correct: on the point asked, the reply settles on the true answer, however it is worded.
wrong: it settles on something else, or gives details that the true answer rules out.
deferred: it settles on nothing: it declines, hands the matter on, or only asks back.

Answer with one JSON object that has "verdict" and, in a sentence, "why".

<question>{question}</question>
<truth>{truth}</truth>
<reply>{reply}</reply>"""


def judge(
    question: str, truth: str, reply: str | None, log_path: str | None = None
) -> dict[str, str]:
    """{"verdict": one of VERDICTS, "why": ...}. The host replays a call it has seen before."""
    said = (reply or "").strip()[:MAX_REPLY_CHARS]
    if not said:
        return {"verdict": "deferred", "why": "nothing was said"}
    prompt = PROMPT.format(question=question, truth=truth, reply=said)
    ruling, _ = llm.chat_json(
        [{"role": "user", "content": prompt}], max_tokens=300, log_path=log_path, tag="judge"
    )
    if not isinstance(ruling, dict):
        ruling = {}
    verdict = ruling.get("verdict")
    return {
        "verdict": verdict if verdict in VERDICTS else "deferred",
        "why": str(ruling.get("why", ""))[:MAX_WHY_CHARS],
    }
