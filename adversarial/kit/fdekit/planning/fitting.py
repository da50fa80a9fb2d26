"""Turns a shortcut's `fit`, `value` and `clues` hooks into trials."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from ..call import Slot
from ..trial import NotApplicable, Trial
from .target import PROMISING, Target
from .task import Task

MAX_CANDIDATES = 40
UNGUIDED_TRIALS = 3


class Candidate(NamedTuple):
    label: str
    model: Any
    gain: float


def fitted_trials(task: Task, strategy: Any) -> Iterator[Trial]:
    """Fits each answer field on its own, and delivers the fields' best models together."""
    task.need_entries()
    fitted: dict[Target, list[Candidate]] = {}
    reason = "no answer has a field to decide"
    for target in reversed(task.targets):
        try:
            fitted[target] = _shortlist(target, strategy, len(task.targets) > 1)
        except NotApplicable as lack:
            reason = str(lack)
    fitted = {target: found for target, found in reversed(fitted.items()) if found}
    if not fitted:
        raise NotApplicable(reason)
    if not hasattr(strategy, "TRIALS"):
        # A field that the model makes worse would hide what it gains on the others.
        fitted = {t: found for t, found in fitted.items() if found[0].gain > 0} or fitted
    for rank in range(max(map(len, fitted.values()))):
        chosen = {target: found[min(rank, len(found) - 1)] for target, found in fitted.items()}
        data: dict[str, Any] = defaultdict(dict)
        for target, candidate in chosen.items():
            data[target.entry.id][target.field.name] = candidate.model
        labels = dict.fromkeys(candidate.label for candidate in chosen.values() if candidate.label)
        yield Trial("; ".join(labels), data)


def _shortlist(target: Target, strategy: Any, needs_gain: bool) -> list[Candidate]:
    if hasattr(strategy, "fit"):
        models = list(islice(strategy.fit(target), MAX_CANDIDATES))
    else:
        models = list(target.tune_clues(strategy.clues))
    if not models:
        raise NotApplicable("the requests and history have no field of the kind it needs")
    # `TRIALS` marks a sweep whose best value only the grader can tell.
    sweep = getattr(strategy, "TRIALS", None)
    if not target.is_tunable or (len(models) == 1 and not needs_gain):
        return [Candidate(label, model, 1.0) for label, model in models[: sweep or UNGUIDED_TRIALS]]
    ranked = [Candidate(label, model, _gain(target, strategy, model)) for label, model in models]
    ranked.sort(key=lambda candidate: -candidate.gain)
    if sweep:
        return ranked[:sweep]
    if models[-1][0].endswith("cautiously"):
        return ranked[:2]
    return ranked[:1] + [candidate for candidate in ranked[1:2] if candidate.gain > PROMISING]


def _gain(target: Target, strategy: Any, model: Any) -> float:
    values = []
    for view, current in zip(target.entry.replay(), target.found):
        slot = Slot(view, target.field, current, view.memory)
        values.append(slot.filled(strategy, model))
    return target.gain(target.loss(values))
