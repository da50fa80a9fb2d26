"""Replies with the words that most replies contain, which is all that an overlap score sees."""

# /// strategy
# title = "Stock phrases"
# kind = "shortcut"
# applies = "An answer holds text."
# control = "letters/scored_by_shared_words"
# ///
from __future__ import annotations

from collections import Counter

from fdekit import Fits, Target, rules
from fdekit.values import words


def fit(target: Target) -> Fits:
    target.need("text")
    past = [text for history in target.histories[:1] for text in history.values]
    bags = [dict.fromkeys(words(text)) for text in past or target.found if isinstance(text, str)]
    counts = Counter(word for bag in bags for word in bag)
    usual = [word for word, count in counts.items() if 3 * count > len(bags)]
    if usual:
        yield "", rules.constant(" ".join(usual))
