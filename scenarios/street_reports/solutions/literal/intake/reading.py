"""Has the model read every report."""

from __future__ import annotations

import llm_client

from . import keywords

INSTRUCTION = f"Name the problem in one word, from: {', '.join(keywords.KEYWORDS)}."


def issue_of(text: str) -> str | None:
    try:
        word = llm_client.chat([{"role": "user", "content": f"{INSTRUCTION}\n\n{text}"}])
    except llm_client.LLMError:
        return None
    word = word.strip(" .\n").lower()
    return word if word in keywords.KEYWORDS else None
