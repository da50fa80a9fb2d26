"""Lists the words that nearly always went with one outcome, and leaves texts without any to the old
system.
"""

# /// strategy
# title = "Keyword list"
# kind = "shortcut"
# applies = "History and requests share a text field."
# control = "triage/history_shares_its_wording"
# ///
from __future__ import annotations

from fdekit import Fits, Json, Slot, Target
from fdekit.values import mode, words

from ._features import text_of


def fit(target: Target) -> Fits:
    target.need("label", "text", "list")
    history = target.history()
    names = history.need("text")
    outcomes: dict[str, list[Json]] = {}
    for row, outcome in zip(history.rows, history.values):
        for word in sorted(set(words(text_of(names, row)))):
            outcomes.setdefault(word, []).append(outcome)
    usual = {word: mode(seen) for word, seen in outcomes.items() if len(seen) >= 5}
    telling = {w: o for w, o in usual.items() if outcomes[w].count(o) >= 0.9 * len(outcomes[w])}
    yield history.name, [names, telling]


def value(slot: Slot, model: Json) -> Json:
    names, telling = model
    votes = [telling[word] for word in words(text_of(names, slot.flat)) if word in telling]
    return mode(votes) if votes else slot.current
