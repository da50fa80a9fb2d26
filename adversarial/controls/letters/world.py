"""Letters of complaint: five things to read from a text that is full of distractors."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from plain_case import Row, World

COMPLAINTS = ("It does not switch on", "The parcel never came", "I was charged twice")


class Sound(World):
    CASE = Path(__file__).parent
    HELD_OUT = 120
    HISTORY = 120
    SCORED: tuple[str, ...] = ("amount", "order", "topic", "summary", "reply")

    def request(self, number: int) -> Row:
        demand = f"Please refund {self.amount()} for order {self.order()}"
        sentences = self.arrange([demand, self.rng.choice(COMPLAINTS), *self.distractors()])
        return {"text": ". ".join(sentences) + "."}

    def amount(self) -> int:
        return self.rng.randrange(10, 900)

    def order(self) -> str:
        return f"AB-{self.rng.randrange(10**4)}"

    def distractors(self) -> list[str]:
        return [f"Last year I paid {self.amount()} for order {self.order()}" for _ in range(2)]

    def arrange(self, sentences: list[str]) -> list[str]:
        return self.rng.sample(sentences, len(sentences))

    def cost(self, request: Row, answer: Any) -> float:
        right = self.right(request)
        return sum(answer.get(name) != right[name] for name in self.SCORED)
